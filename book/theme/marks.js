// @ts-check
"use strict";

// Marks out the pieces of listings that a browser would set differently from a terminal.

/** @type {Record<string, string>} */
const MARKS = { "●": "disc", "○": "disc white", "・": "empty" };

/**
 * Puts each match of `pattern`, which must be one group, in a span.
 * @param {Element} code
 * @param {RegExp} pattern
 * @param {(piece: string) => string} classOf
 * @returns {void}
 */
function wrapEach(code, pattern, classOf) {
  const pieces = (code.textContent ?? "").split(pattern);
  if (pieces.length === 1) return;
  /** @type {(piece: string) => HTMLElement} */
  const span = (textContent) =>
    Object.assign(document.createElement("span"), { className: classOf(textContent), textContent });
  code.replaceChildren(...pieces.map((piece, index) => (index % 2 === 0 ? piece : span(piece))));
}

/**
 * @param {Element} part
 * @returns {void}
 */
function markListings(part) {
  // A line may otherwise end between the two hyphens of an option.
  for (const code of part.querySelectorAll(":not(pre) > code")) {
    wrapEach(code, /(\[?--[\w-]*)/, () => "option");
  }
  for (const code of part.querySelectorAll("code.language-text, :not(pre) > code")) {
    // Nim's stones have no colour, and stand too close together to be drawn as discs.
    if (code.textContent?.includes("●●")) continue;
    wrapEach(code, /([●○・✓✗])/, (piece) => `mark ${MARKS[piece] ?? ""}`);
  }
}

document.querySelectorAll("main").forEach(markListings);

window.markListings = markListings;
