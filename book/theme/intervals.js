// @ts-check
"use strict";

// When a question that was answered rightly comes back. Beside its answer is an item that holds how
// far it has come in this list of waits, and the day of that answer.

/** @import { Question } from "./shared.js" */

const DAYS_TO_WAIT = [1, 3, 7, 21, 60];
/** Where a question begins that was never missed. */
const FIRST_STEP = 2;

/** @returns {number} It changes at the reader's own midnight. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / (24 * 60 * 60 * 1000);
}

/**
 * @param {Question} question
 * @returns {{ step: number, day: number } | undefined} A damaged item counts as none.
 */
function lastRight({ key }) {
  const found = /^(\d)-(\d+)$/.exec(recallAnswer(`due-${key}`) ?? "");
  return found ? { step: Number(found[1]), day: Number(found[2]) } : undefined;
}

/**
 * @param {Question} question
 * @param {number} step
 * @returns {void}
 */
function waitFromToday({ key }, step) {
  rememberAnswer(`due-${key}`, `${step}-${today()}`);
}

/**
 * For a right answer that has no day yet.
 * @param {Question} question
 * @returns {void}
 */
function startWaiting(question) {
  if (isRight(question) && !lastRight(question)) waitFromToday(question, FIRST_STEP);
}

/**
 * Call this before a right answer to a question that has come back is remembered.
 * @param {Question} question
 * @returns {void}
 */
function waitLonger(question) {
  const step = isMissed(question) ? -1 : (lastRight(question)?.step ?? FIRST_STEP);
  waitFromToday(question, step + 1);
}

/**
 * @param {Question} question
 * @returns {number} Zero or less if it is due, and infinite if it is not waiting.
 */
function daysToWait(question) {
  const last = isRight(question) ? lastRight(question) : undefined;
  return last ? last.day + (DAYS_TO_WAIT[last.step] ?? Infinity) - today() : Infinity;
}

window.startWaiting = startWaiting;
window.waitLonger = waitLonger;
window.daysToWait = daysToWait;
