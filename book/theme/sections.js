// @ts-check
"use strict";

// The search's index: the book's sections, without the questions and what is folded away.

/** @import { Chapter, Index, Section } from "./shared.js" */

const PAGES_OF_ENTRIES = ["glossary.html", "errors.html"];
// Every other fold holds something that the reader should try first.
const OPEN_FOLD = "Coming from";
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
 * Turns "&mut Scores" into "&", "mut" and "score". Signs and small words are kept, because Rust is
 * made of them.
 * @param {string} text
 * @returns {string[]}
 */
function toTerms(text) {
  return (text.toLowerCase().replaceAll("’", "'").match(WORD_OR_SIGN) ?? []).map(stemOf);
}

/**
 * Each two neighbours are a term too, so that "if let" is more than its words.
 * @param {string[]} terms
 * @returns {string[]}
 */
function withPairs(terms) {
  return [...terms, ...terms.slice(1).map((term, place) => `${terms[place]} ${term}`)];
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
  /** @type {(elements: Element[]) => string} A line each, so that no pair runs across two. */
  const linesOf = (elements) => elements.map(textOf).join("\n");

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
    title,
    heading: textOf(heading),
    named: linesOf([...selectIn([heading], "code"), ...selectIn(parts, "strong")]),
    mentioned: linesOf(selectIn(parts, ":not(pre) > code")),
    prose: linesOf(prose),
    listed: [linesOf(listings), ...codes].join("\n"),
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
      if (!part.querySelector("summary")?.textContent?.startsWith(OPEN_FOLD)) continue;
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
        const terms = toTerms(name).join(" ");
        entries.set(terms, [...(entries.get(terms) ?? []), ...links, page]);
      }
    }
  }
  const sections = book.flatMap(sectionsOf);
  const library = new MiniSearch({
    fields: ["title", "heading", "named", "mentioned", "prose", "listed"],
    tokenize: termsIn,
    processTerm: (term) => term,
  });
  library.addAll(sections.map((section, id) => ({ ...section, id })));
  return { sections, entries, library, words: countWords(sections) };
}

/**
 * @param {string} text
 * @param {string} [field]
 * @returns {string[]}
 */
function termsIn(text, field) {
  return text.split("\n").flatMap((line) => {
    const terms = toTerms(line);
    // In a sentence, "?" is English. It is Rust only where it is set as code.
    if (field === "prose") return withPairs(terms.filter((term) => /\w/.test(term)));
    // What a heading or a definition names on its own is its subject.
    return field === "named" ? [...withPairs(terms), `= ${terms.join(" ")}`] : withPairs(terms);
  });
}

/**
 * @param {Section[]} sections
 * @returns {Map<string, number>} Each word as it is spelt, and how often it occurs.
 */
function countWords(sections) {
  const counts = new Map();
  for (const { heading, prose, listed } of sections) {
    for (const word of `${heading} ${prose} ${listed}`.toLowerCase().match(/[a-z_]{2,}/g) ?? []) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  return counts;
}

window.toTerms = toTerms;
window.withPairs = withPairs;
window.indexBook = indexBook;
