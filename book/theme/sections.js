// @ts-check
"use strict";

// The search's index: the book's sections, without the solutions and the questions.

/** @import { Chapter, Index, Section } from "./shared.js" */

const PAGES_OF_ENTRIES = ["glossary.html", "errors.html"];
const WORD_OR_SIGN = /[\p{L}\p{N}_]+|::|:#?\?|->|=>|\.\.=?|&&|\|\||[=!]=|\S/gu;

/** @type {Map<string, string>} */
const stems = new Map();

/**
 * @param {string} word
 * @returns {string} What it has in common with its other forms: "borrow" for "borrowing".
 */
function stemOf(word) {
  if (!/^[a-z]+$/.test(word)) return word;
  const stem = stems.get(word) ?? elasticlunr.stemmer(word);
  stems.set(word, stem);
  return stem;
}

/**
 * Turns "&mut Scores" into " & mut score ". Punctuation and small words are kept, because Rust is
 * made of them. With a space on both sides of each term, finding a phrase is finding a substring.
 * @param {string} text
 * @returns {string}
 */
function toTerms(text) {
  const pieces = text.toLowerCase().replaceAll("’", "'").match(WORD_OR_SIGN) ?? [];
  return ` ${pieces.map(stemOf).join(" ")} `;
}

/**
 * @param {Element[]} parts
 * @param {string} selector
 * @returns {Element[]} Those of the parts that match, and what matches inside them.
 */
function selectIn(parts, selector) {
  return parts.flatMap((part) => [
    ...(part.matches(selector) ? [part] : []),
    ...part.querySelectorAll(selector),
  ]);
}

/**
 * @param {Chapter} chapter
 * @param {string} id The place to go to, or nothing for the top of the page.
 * @param {Element[]} parts A heading or a fold's summary, and what is below it.
 * @returns {Section}
 */
function indexSection({ page, title }, id, [heading, ...parts]) {
  /** @type {(element: Element) => string} */
  const textOf = (element) =>
    element instanceof HTMLTableRowElement
      ? Array.from(element.cells, textOf).join(" · ")
      : (element.textContent ?? "").replace(/\s+/g, " ").trim();
  /** @type {(elements: Element[]) => string} A line each, so that no phrase runs across two. */
  const termsOf = (elements) => `\n${elements.map((one) => toTerms(textOf(one))).join("\n")}\n`;

  const prose = selectIn(parts, "p, li:not(:has(p)), tbody tr, figcaption");
  const listings = selectIn(parts, "pre > code");
  // A refused example has its error's code as a class, even if the error is not shown.
  const codes = listings.flatMap((listing) => listing.className.match(/E\d{4}/) ?? []);
  const isAside = heading.matches("summary, [id^=exercise-], [id^=stage-], #challenges");
  return {
    address: id ? `${page}#${id}` : page,
    page,
    label: heading.matches("h1") ? title : `${title} » ${textOf(heading)}`,
    teaches: /^\d/.test(page) && !isAside,
    passages: [...prose, ...listings].map(textOf),
    title: toTerms(title),
    heading: termsOf([heading]),
    named: termsOf([...selectIn([heading], "code"), ...selectIn(parts, "strong")]),
    mentioned: termsOf(selectIn(parts, ":not(pre) > code")),
    prose: termsOf(prose),
    listed: termsOf(listings) + toTerms(codes.join(" ")),
  };
}

/**
 * @param {Chapter} chapter
 * @returns {Section[]}
 */
function sectionsOf(chapter) {
  const asked = new Set(questionsIn(chapter.parts).flatMap((question) => question.parts));
  /** @type {{ id: string, parts: Element[] }[]} */
  const sections = [];
  let current;
  let isSolution = false;
  for (const part of chapter.parts) {
    if (part.matches("h1, h2")) isSolution = part.id === "the-solution";
    if (isSolution || asked.has(part)) continue;
    if (part.matches("h1, h2, h3")) {
      current = { id: part.matches("h1") ? "" : part.id, parts: [part] };
      sections.push(current);
    } else if (part.matches("details")) {
      // A fold has a subject of its own, but no address.
      sections.push({ id: current?.id ?? "", parts: [...part.children] });
    } else {
      current?.parts.push(part);
    }
  }
  // The heading "Questions" has nothing left below it.
  const kept = sections.filter(({ id, parts }) => id !== "questions" || parts.length > 1);
  return kept.map(({ id, parts }) => indexSection(chapter, id, parts));
}

/**
 * @param {Chapter[]} book
 * @returns {Index}
 */
function indexBook(book) {
  /** @type {Index["entries"]} */
  const entries = new Map();
  for (const { page, parts } of book.filter((one) => PAGES_OF_ENTRIES.includes(one.page))) {
    for (const row of selectIn(parts, "tbody tr")) {
      const links = [...row.querySelectorAll("a")].map((link) => link.getAttribute("href") ?? "");
      for (const name of (row.firstElementChild?.textContent ?? "").split(/, or |, /)) {
        const terms = toTerms(name);
        entries.set(terms, [...(entries.get(terms) ?? []), ...links, page]);
      }
    }
  }
  return { sections: book.flatMap(sectionsOf), entries };
}

window.toTerms = toTerms;
window.indexBook = indexBook;
