// @ts-check
"use strict";

// A question is a task list: the ticked item is right, and each item ends in a quotation.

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
  const isRight = box?.checked ?? false;
  const verdict = document.createElement("strong");
  verdict.textContent = isRight ? "Yes. " : "No. ";
  quotation?.firstElementChild?.prepend(verdict);
  box?.remove();
  quotation?.remove();

  const explanation = [...(quotation?.childNodes ?? [])];
  const [summary, details, onPaper] = ["summary", "details", "li"].map((tag) =>
    document.createElement(tag),
  );
  summary.dataset.letter = letter;
  summary.dataset.label = onPaper.dataset.label = `${number}${letter}`;
  details.className = onPaper.className = isRight ? "correct" : "mistaken";
  summary.append(...item.childNodes);
  details.append(summary, ...explanation);
  item.append(details);
  onPaper.append(...explanation.map((node) => node.cloneNode(true)));
  return onPaper;
}

/**
 * Folds a chapter's questions, and ends the chapter with their answers, which only paper shows.
 * @param {Element[]} chapter Its elements, in order.
 * @returns {void}
 */
function foldQuestions(chapter) {
  const questions = chapter.filter((part) => part.matches("ul:has(input:disabled)"));
  if (questions.length === 0) return;
  const answers = Object.assign(document.createElement("section"), { className: "answers" });
  answers.append(Object.assign(document.createElement("h2"), { textContent: "Answers" }));
  for (const [index, question] of questions.entries()) {
    question.classList.add("choices");
    const list = answers.appendChild(document.createElement("ul"));
    for (const [place, item] of [...question.children].entries()) {
      list.append(foldChoice(item, index + 1, String.fromCharCode("a".charCodeAt(0) + place)));
    }
  }
  chapter.at(-1)?.after(answers);
}

/**
 * A page holds one chapter, except for print.html, which has a page break between each two.
 * @returns {Element[][]}
 */
function chaptersOfPage() {
  /** @type {Element[][]} */
  const chapters = [[]];
  for (const part of document.querySelectorAll("main > *")) {
    if (part.matches('div[style*="break-before"]')) chapters.push([]);
    else chapters.at(-1)?.push(part);
  }
  return chapters;
}

chaptersOfPage().forEach(foldQuestions);
