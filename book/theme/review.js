// @ts-check
"use strict";

// Fills review.md with the questions that the reader has missed.

/** @import { Chapter, Index, Question } from "./shared.js" */

// Its questions are the chapters' own. They have the same words, and so the same answers.
const PAGE_OF_REPEATS = "where-to-start.html";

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
 * @param {Question[]} questions All that the book has.
 * @returns {string}
 */
function describeProgress(questions) {
  const answered = questions.filter((question) => rememberedChoice(question) >= 0).length;
  const missed = questions.filter(isMissed).length;
  if (answered === 0) {
    return "Nothing is here yet. You will find questions near the end of each chapter.";
  }
  const total = `You have answered ${answered} of the book's ${questions.length} questions`;
  if (missed === 0) return `${total}, and there is none to try again.`;
  return `${total}, and there ${missed === 1 ? "is 1" : `are ${missed}`} to try again.`;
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
  rememberAnswer(question.key, answer);
  offerToRun(question.parts);
  const words = isMissed(question)
    ? "This question will be here next time. Before then, look again at "
    : "This question will not be here next time. It comes from ";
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
  const report = () => (status.textContent = describeProgress(all));
  report();
  if (!all.some(isMissed)) return;

  const [end, index] = [status.nextElementSibling, indexBook(book)];
  const teachings = new Map(
    chapters.flatMap(({ chapter, questions }) =>
      questions.filter(isMissed).map((one) => [one, linkToTeaching(index, chapter, one)]),
    ),
  );
  document.querySelector("main")?.append(foldQuestions(all.filter(isMissed)));
  for (const { chapter, questions } of chapters.filter((one) => one.questions.some(isMissed))) {
    const heading = document.createElement("h2");
    const link = { href: chapter.page, textContent: chapter.title };
    heading.append(Object.assign(document.createElement("a"), link));
    end?.before(heading);
    for (const question of questions.filter(isMissed)) {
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
