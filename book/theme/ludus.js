// @ts-check
"use strict";

/** @type {Record<string, string>} */
const MARKS = { "●": "disc", "○": "disc white", "・": "empty" };

/**
 * Folds one answer of a question, so that choosing it shows its explanation.
 * A question is a task list: the ticked item is right, and each item ends in a quotation.
 * @param {HTMLInputElement} box
 * @returns {void}
 */
function foldAnswer(box) {
  const item = box.closest("li");
  const quotation = item?.querySelector("blockquote");
  if (!item || !quotation) return;

  const verdict = document.createElement("strong");
  verdict.textContent = box.checked ? "Yes. " : "No. ";
  quotation.firstElementChild?.prepend(verdict);

  const details = document.createElement("details");
  const summary = document.createElement("summary");
  details.className = box.checked ? "correct" : "mistaken";
  box.remove();
  quotation.remove();
  summary.append(...item.childNodes);
  details.append(summary, ...quotation.childNodes);
  item.append(details);
  item.parentElement?.classList.add("question");
}

/**
 * Gives each disc and empty square the width that it has in a terminal.
 * @param {Element} listing
 * @returns {void}
 */
function alignMarks(listing) {
  const pieces = (listing.textContent ?? "").split(/([●○・✓✗])/);
  listing.replaceChildren(
    ...pieces.map((piece, index) => {
      if (index % 2 === 0) return piece;
      const mark = document.createElement("span");
      mark.className = `mark ${MARKS[piece] ?? ""}`;
      mark.textContent = piece;
      return mark;
    }),
  );
}

for (const box of document.querySelectorAll("main li input")) {
  if (box instanceof HTMLInputElement) foldAnswer(box);
}
document.querySelectorAll("main code.language-text").forEach(alignMarks);
