// @ts-check
"use strict";

// The reader's answers, in the browser's storage. Each has an item of its own, so two tabs cannot
// undo each other's. An item holds no text of the book: only "right", or which choice was made.

const ANSWER_PREFIX = "ludus-answer-";

/**
 * A short name for a text, whichever way its lines are wrapped. This is the FNV-1a hash.
 * @param {string} text
 * @returns {string}
 */
function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (const letter of text.trim().replace(/\s+/g, " ")) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * @template T
 * @param {(storage: Storage) => T} action
 * @returns {T | null} Null if the browser refuses, or its storage is full.
 */
function withStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function recallAnswer(key) {
  return withStorage((storage) => storage.getItem(ANSWER_PREFIX + key));
}

/**
 * @param {string} key
 * @param {string} answer
 * @returns {void}
 */
function rememberAnswer(key, answer) {
  withStorage((storage) => storage.setItem(ANSWER_PREFIX + key, answer));
}

/** @returns {string[] | null} Null if the browser refuses. */
function answerKeys() {
  const names = withStorage(Object.keys)?.filter((name) => name.startsWith(ANSWER_PREFIX));
  return names?.map((name) => name.slice(ANSWER_PREFIX.length)) ?? null;
}

/** @returns {void} */
function forgetAnswers() {
  for (const key of answerKeys() ?? []) localStorage.removeItem(ANSWER_PREFIX + key);
}

window.fingerprint = fingerprint;
window.recallAnswer = recallAnswer;
window.rememberAnswer = rememberAnswer;
window.answerKeys = answerKeys;
window.forgetAnswers = forgetAnswers;
