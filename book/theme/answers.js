// @ts-check
"use strict";

// The reader's answers. `ludus book` keeps them in the course, and any other book in the browser's
// storage. Each has an item of its own, so two tabs cannot undo each other's. An item holds no text
// of the book: only "right", or which choice was made.

const ANSWER_PREFIX = "ludus-answer-";
const PLAIN_WORD = /^[a-z0-9-]{1,40}$/;

/** @type {Map<string, string> | undefined} Those that the server has, once it has said. */
let keptAnswers;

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

/** @returns {string[] | null} Null if the browser refuses. */
function keysInBrowser() {
  const names = withStorage("localStorage", Object.keys);
  const ours = names?.filter((name) => name.startsWith(ANSWER_PREFIX));
  return ours?.map((name) => name.slice(ANSWER_PREFIX.length)) ?? null;
}

/**
 * @param {string} key
 * @returns {string | null}
 */
function recallAnswer(key) {
  const inBrowser = withStorage("localStorage", (storage) => storage.getItem(ANSWER_PREFIX + key));
  return keptAnswers?.get(key) ?? inBrowser;
}

/**
 * The browser forgets them only when the server has them.
 * @param {string[]} keys
 * @returns {Promise<void>}
 */
async function handOver(keys) {
  const pairs = keys.map((key) => [key, recallAnswer(key) ?? ""]);
  const whole = pairs.filter((pair) => pair.every((word) => PLAIN_WORD.test(word)));
  if (whole.length === 0) return;
  const body = whole.map((pair) => pair.join(" ")).join("\n");
  await askServer("answers", { method: "POST", body, keepalive: whole.length === 1 });
  for (const [key, answer] of whole) {
    keptAnswers?.set(key, recallAnswer(key) ?? answer);
    withStorage("localStorage", (storage) => storage.removeItem(ANSWER_PREFIX + key));
  }
}

/**
 * @param {string} key
 * @param {string} answer
 * @returns {void}
 */
function rememberAnswer(key, answer) {
  withStorage("localStorage", (storage) => storage.setItem(ANSWER_PREFIX + key, answer));
  keptAnswers?.set(key, answer);
  if (keptAnswers) handOver([key]).catch(() => {});
}

/** @returns {string[] | null} Null if there is nowhere to keep any. */
function answerKeys() {
  return keptAnswers ? [...keptAnswers.keys()] : keysInBrowser();
}

/** @returns {Promise<void>} */
async function forgetAnswers() {
  if (keptAnswers) await askServer("answers", { method: "DELETE" });
  for (const key of keysInBrowser() ?? []) localStorage.removeItem(ANSWER_PREFIX + key);
}

/** @returns {Promise<void>} */
async function loadAnswers() {
  const lines = (await (await askServer("answers")).text()).split("\n").filter(Boolean);
  keptAnswers = new Map(lines.map((line) => /** @type {[string, string]} */ (line.split(" "))));
  await handOver(keysInBrowser() ?? []);
}

window.answersLoaded = isServed ? loadAnswers().catch(() => {}) : Promise.resolve();
window.fingerprint = fingerprint;
window.recallAnswer = recallAnswer;
window.rememberAnswer = rememberAnswer;
window.answerKeys = answerKeys;
window.forgetAnswers = forgetAnswers;
