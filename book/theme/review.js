// @ts-check
"use strict";

// Fills review.md with the questions that are missed or due, and with each chapter's score.

/** @import { Chapter, Index, Question } from "./shared.js" */

// Its questions are the chapters' own. They have the same words, and so the same answers.
const PAGE_OF_REPEATS = "where-to-start.html";
/** After a long time away, the rest wait for the next visit. */
const MOST_DUE = 10;

/**
 * Colours code as mdBook did for the rest of the page, when it was loaded.
 * @param {Element} part
 * @returns {void}
 */
function dressCode(part) {
  // A page that was read through a frame has its colours and buttons already.
  part.querySelector(".buttons")?.remove();
  for (const code of part.querySelectorAll("code:not(.hljs)")) {
    hljs.highlightBlock(code);
    code.classList.add("hljs");
  }
  markListings(part);
}

/**
 * @param {Question} question
 * @returns {boolean}
 */
function isAnswered(question) {
  return rememberedChoice(question) >= 0;
}

/**
 * @param {number} days
 * @returns {string}
 */
function describeWait(days) {
  return days === 1 ? "tomorrow" : `in ${days} days`;
}

/**
 * @param {Question[]} questions All that the book has.
 * @returns {string}
 */
function describeProgress(questions) {
  const answered = questions.filter(isAnswered).length;
  const due = questions.filter((one) => isMissed(one) || daysToWait(one) <= 0).length;
  if (answered === 0) {
    return "Nothing is here yet. You will find questions near the end of each chapter.";
  }
  const total = `You have answered ${answered} of the book's ${questions.length} questions`;
  if (due > 0) return `${total}, and there ${due === 1 ? "is 1" : `are ${due}`} to try again.`;
  const wait = Math.min(...questions.map(daysToWait));
  const next = wait < Infinity ? ` The next comes back ${describeWait(wait)}.` : "";
  return `${total}, and there is none to try again today.${next}`;
}

/**
 * @param {Chapter} chapter
 * @returns {HTMLAnchorElement}
 */
function linkToChapter({ page, title }) {
  return Object.assign(document.createElement("a"), { href: page, textContent: title });
}

/**
 * @param {{ chapter: Chapter, questions: Question[] }[]} chapters
 * @returns {void}
 */
function showScores(chapters) {
  const table = document.createElement("table");
  const headings = ["Chapter", "Right at the last try", "Not tried"];
  const cells = headings.map((textContent) => Object.assign(document.createElement("th"), { textContent }));
  table.createTHead().insertRow().append(...cells);
  const rows = table.createTBody();
  for (const { chapter, questions } of chapters.filter((one) => one.questions.some(isAnswered))) {
    const [row, answered] = [rows.insertRow(), questions.filter(isAnswered).length];
    const score = `${questions.filter(isRight).length} of ${answered}`;
    for (const part of [linkToChapter(chapter), score, `${questions.length - answered}`]) {
      row.insertCell().append(part);
    }
  }
  if (rows.rows.length > 0) document.querySelector("#scores")?.replaceChildren(table);
}

/**
 * The section that the right answer links to, or else the one in its lesson that is most like it.
 * @param {Index} index
 * @param {Chapter} chapter
 * @param {Question} question One that is not folded yet.
 * @returns {Partial<HTMLAnchorElement>}
 */
function linkToTeaching(index, chapter, { parts, list }) {
  const right = list.querySelector("li:has(:checked)");
  const words = [parts[0], right].map((part) => part?.textContent?.replace(/\b\?/g, "")).join(" ");
  const linked = right?.querySelector("a")?.getAttribute("href");
  const section =
    index.sections.find(({ address }) => address === linked) ?? findTeaching(index, chapter.page, words);
  return { href: section?.address ?? chapter.page, textContent: section?.label ?? chapter.title };
}

/**
 * @param {Question} question One that is folded.
 * @param {Partial<HTMLAnchorElement>} teaching
 * @param {string} answer
 * @returns {void}
 */
function judgeRetry(question, teaching, answer) {
  if (answer === RIGHT_ANSWER) waitLonger(question);
  rememberAnswer(question.key, answer);
  offerToRun(question.parts);
  const wait = daysToWait(question);
  const when = wait < Infinity ? `will come back ${describeWait(wait)}` : "will not come back";
  const words = isMissed(question)
    ? "This question will be here next time. Before then, look again at "
    : `This question ${when}. It comes from `;
  addRemark(question, words, teaching);
}

/**
 * @param {Element} status
 * @returns {Promise<void>}
 */
async function fillReview(status) {
  await answersLoaded;
  const keys = answerKeys();
  if (!keys) {
    status.textContent = "Your browser does not let the book keep your answers.";
    return;
  }
  if (keys.length > 0) offerToForget();
  const book = keys.length > 0 ? await readBook() : [];
  const chapters = book
    .filter(({ page }) => page !== PAGE_OF_REPEATS)
    .map((chapter) => ({ chapter, questions: questionsIn(chapter.parts) }));
  const all = chapters.flatMap(({ questions }) => questions);
  all.forEach(startWaiting);
  const report = () => {
    status.textContent = describeProgress(all);
    showScores(chapters);
  };
  report();
  const due = all.filter((one) => daysToWait(one) <= 0);
  due.sort((one, other) => daysToWait(one) - daysToWait(other));
  /** @type {(question: Question) => boolean} */
  const isAsked = (question) => isMissed(question) || due.slice(0, MOST_DUE).includes(question);
  if (!all.some(isAsked)) return;

  const [end, index] = [status.nextElementSibling, indexBook(book)];
  const teachings = new Map(
    chapters.flatMap(({ chapter, questions }) =>
      questions.filter(isAsked).map((one) => [one, linkToTeaching(index, chapter, one)]),
    ),
  );
  document.querySelector("main")?.append(foldQuestions(all.filter(isAsked)));
  for (const { chapter, questions } of chapters.filter((one) => one.questions.some(isAsked))) {
    const heading = document.createElement("h2");
    heading.append(linkToChapter(chapter));
    end?.before(heading);
    for (const question of questions.filter(isAsked)) {
      end?.before(...question.parts);
      question.parts.forEach(dressCode);
      onFirstChoice(question, (answer) => {
        judgeRetry(question, teachings.get(question) ?? {}, answer);
        report();
      });
    }
  }
}

/** @returns {void} */
function offerToForget() {
  const button = document.createElement("button");
  Object.assign(button, { className: "forget", textContent: "Forget all my answers" });
  button.addEventListener("click", () => {
    if (!window.confirm("Forget your answers to all of the book's questions?")) return;
    forgetAnswers().then(
      () => location.reload(),
      (error) => window.alert(error.message),
    );
  });
  document.querySelector("main")?.append(button);
}

const reviewStatus = document.querySelector("#review-status");
// print.html has this page too, but it has every question already.
if (reviewStatus && chaptersIn(document).length === 1) {
  fillReview(reviewStatus).catch(() => {
    reviewStatus.textContent = "The questions could not be loaded. Is the book still running?";
  });
}
