// @ts-check
"use strict";

// A question is a paragraph, perhaps a listing, and a task list. The ticked item is right, and each
// item ends in a quotation.

/** @import { Question } from "./shared.js" */

const RIGHT = "right";

/**
 * @param {Element} item A choice that is not folded yet.
 * @returns {string}
 */
function wordsOfChoice(item) {
  const nodes = [...item.childNodes].filter((node) => node.nodeName !== "BLOCKQUOTE");
  return nodes.map((node) => node.textContent).join("");
}

/**
 * @param {Element[]} chapter Its elements, in order, before any is folded.
 * @returns {Question[]}
 */
function questionsIn(chapter) {
  return chapter.flatMap((list, end) => {
    if (!list.matches("ul:has(input:disabled)")) return [];
    const asking = chapter.slice(end - (chapter[end - 1].matches("pre") ? 2 : 1), end);
    const items = [...list.children];
    const choices = items.map((item) => fingerprint(wordsOfChoice(item)));
    const answers = items.map((item, at) => (item.querySelector(":checked") ? RIGHT : choices[at]));
    const words = [...asking.map((part) => part.textContent), ...[...choices].sort()];
    return [{ key: fingerprint(words.join(" ")), parts: [...asking, list], list, answers }];
  });
}

/**
 * @param {Question} question
 * @returns {number} The place of the choice that is remembered, or -1. Damaged items give -1.
 */
function rememberedChoice({ key, answers }) {
  return answers.indexOf(recallAnswer(key) ?? "");
}

/**
 * @param {Question} question
 * @returns {boolean}
 */
function isMissed(question) {
  return (question.answers[rememberedChoice(question)] ?? RIGHT) !== RIGHT;
}

/**
 * @param {Question} question
 * @returns {boolean}
 */
function isRight(question) {
  return question.answers[rememberedChoice(question)] === RIGHT;
}

/**
 * Folds one choice, so that choosing it shows its explanation.
 * @param {Element} item
 * @param {number} number The question's, within its chapter.
 * @param {string} letter
 * @returns {HTMLElement} The explanation again, for the answers on paper.
 */
function foldChoice(item, number, letter) {
  const box = item.querySelector("input");
  const quotation = item.querySelector("blockquote");
  const isTicked = box?.checked ?? false;
  const verdict = document.createElement("strong");
  verdict.textContent = isTicked ? "Right. " : "Not quite. ";
  quotation?.firstElementChild?.prepend(verdict);
  box?.remove();
  quotation?.remove();

  const explanation = [...(quotation?.childNodes ?? [])];
  const [summary, details, onPaper] = ["summary", "details", "li"].map((tag) =>
    document.createElement(tag),
  );
  summary.dataset.letter = letter;
  summary.dataset.label = onPaper.dataset.label = `${number}${letter}`;
  details.className = onPaper.className = isTicked ? "correct" : "mistaken";
  summary.append(...item.childNodes);
  details.append(summary, ...explanation);
  item.append(details);
  onPaper.append(...explanation.map((node) => node.cloneNode(true)));
  return onPaper;
}

/**
 * @param {Question[]} questions
 * @returns {HTMLElement} Their answers, which only paper shows.
 */
function foldQuestions(questions) {
  const answers = Object.assign(document.createElement("section"), { className: "answers" });
  answers.append(Object.assign(document.createElement("h2"), { textContent: "Answers" }));
  for (const [index, { list }] of questions.entries()) {
    list.classList.add("choices");
    const onPaper = answers.appendChild(document.createElement("ul"));
    for (const [place, item] of [...list.children].entries()) {
      onPaper.append(foldChoice(item, index + 1, String.fromCharCode("a".charCodeAt(0) + place)));
    }
  }
  return answers;
}

/**
 * Listens for clicks, which keys make too. A fold that the browser's Find opens is not a choice.
 * @param {Question} question One that is folded.
 * @param {(answer: string) => void} action
 * @returns {void}
 */
function onFirstChoice({ list, answers }, action) {
  const chosen = new AbortController();
  for (const [place, summary] of list.querySelectorAll("summary").entries()) {
    const choose = () => {
      chosen.abort();
      action(answers[place]);
    };
    summary.addEventListener("click", choose, { signal: chosen.signal });
  }
}

/**
 * Puts a line below a question, with a link in it.
 * @param {Question} question
 * @param {string} words
 * @param {Partial<HTMLAnchorElement>} link
 * @returns {void}
 */
function addRemark({ list }, words, link) {
  const remark = Object.assign(document.createElement("p"), { className: "remark" });
  remark.append(words, Object.assign(document.createElement("a"), link), ".");
  list.after(remark);
}

/**
 * @param {Question} question
 * @returns {void}
 */
function pointToReviewIfMissed(question) {
  if (!isMissed(question) || document.querySelector(".remark")) return;
  const link = { href: "review.html", textContent: "Questions to try again" };
  addRemark(question, "Each question that you miss waits for you in ", link);
}

/**
 * Opens the choice that was made on an earlier visit, or else remembers the first that is made.
 * @param {Question} question One that is folded.
 * @returns {Promise<void>}
 */
async function keepAnswer(question) {
  onFirstChoice(question, async (answer) => {
    offerToRun(question.parts);
    await answersLoaded;
    if (rememberedChoice(question) < 0) rememberAnswer(question.key, answer);
    startWaiting(question);
    pointToReviewIfMissed(question);
  });
  await answersLoaded;
  if (rememberedChoice(question) < 0) return;
  question.list.querySelectorAll("details")[rememberedChoice(question)].setAttribute("open", "");
  offerToRun(question.parts);
  pointToReviewIfMissed(question);
}

for (const chapter of chaptersIn(document)) {
  const questions = questionsIn(chapter);
  if (questions.length > 0) chapter.at(-1)?.after(foldQuestions(questions));
  questions.forEach(keepAnswer);
  const asked = new Set(questions.flatMap((question) => question.parts));
  offerToRun(chapter.filter((part) => !asked.has(part)));
}

window.questionsIn = questionsIn;
window.rememberedChoice = rememberedChoice;
window.RIGHT_ANSWER = RIGHT;
window.isMissed = isMissed;
window.isRight = isRight;
window.foldQuestions = foldQuestions;
window.onFirstChoice = onFirstChoice;
window.addRemark = addRemark;
