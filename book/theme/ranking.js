// @ts-check
"use strict";

// Turns what was typed into a query for MiniSearch, which ranks the sections.

/** @import { Findings, Index, Section } from "./shared.js" */

const MOST_TERMS = 40;
const WEIGHTS = { heading: 3, named: 3, mentioned: 1.5, prose: 1, title: 0.5, listed: 0.3 };

/** These are English and never Rust, so they count only as part of a phrase. */
const SMALL_WORDS = /^(a|an|and|at|be|by|do|how|i|is|it|of|on|or|that|the|thi|to|what|why|with)$/;
/** A word that the book has more often than this says nothing of a question's subject. */
const COMMON = 400;

/** The book's words for what other languages have taught its readers to ask for. */
const OUR_WORDS = new Map(
  Object.entries({
    convert: "parse",
    concatenate: "push_str",
    dict: "hashmap",
    dictionary: "hashmap",
    exception: "result",
    int: "number",
    integer: "number",
    lambda: "closure",
    null: "none",
    string: "text",
    vector: "vec",
  }),
);

/**
 * Takes the subject out of a question, or out of an error message that was pasted.
 * @param {string} typed
 * @returns {string}
 */
function subjectOf(typed) {
  const message = typed.replace(/(?:error)?\[?\bE\d{4}\b\]?:?/i, "").split(" --> ")[0];
  const text = message.replaceAll("`", "").trim().replace(/^"(.+)"$/, "$1");
  const question = /^(?:what (?:is|are|does)|how (?:to|do i)) (?:an? |the )?(.+?)(?: do)?\??$/i;
  return question.exec(text)?.[1] ?? text.replace(/(\w)\(\)$/, "$1");
}

/**
 * @param {Index} index
 * @param {string} word
 * @returns {string} Itself if the book has it, or else the word that it begins or is nearest to.
 */
function respell(index, word) {
  const { library, words } = index;
  const lower = word.toLowerCase();
  const isKnown = library.search(word, { tokenize: toTerms }).length > 0;
  if (isKnown || OUR_WORDS.has(lower)) return word;
  if (!index.spelling) {
    index.spelling = new MiniSearch({ fields: ["id"], tokenize: (text) => [text] });
    index.spelling.addAll(Array.from(words.keys(), (id) => ({ id })));
  }
  /** @type {(text: string) => string} */
  const letters = (text) => [...text].sort().join("");
  const { spelling } = index;
  /** @type {(fuzzy: number) => string[]} Within so many slips. A rare word is seldom the one. */
  const near = (fuzzy) => {
    const boostDocument = (/** @type {string} */ id) => Math.log(8 + Math.min(words.get(id) ?? 0, 40));
    const weights = { prefix: 1, fuzzy: 0.5 };
    return spelling.search(lower, { prefix: true, fuzzy, weights, boostDocument }).map(({ id }) => id);
  };
  // Two letters that have changed places are one slip, and not two.
  const swapped = near(2).find((other) => letters(other) === letters(lower));
  return swapped ?? near(1)[0] ?? near(lower.length > 5 ? 2 : 1)[0] ?? word;
}

/**
 * @param {Index} index
 * @param {string[]} terms
 * @param {(section: Section, place: number) => number} weigh
 * @returns {Section[]} The best comes first.
 */
function rank({ sections, library }, terms, weigh) {
  const found = library.search(terms.join("\n"), {
    tokenize: (text) => text.split("\n"),
    boost: WEIGHTS,
    boostDocument: (place) => weigh(sections[place], place),
  });
  return found.map(({ id }) => sections[id]);
}

/**
 * Puts first the section that teaches what was asked for, and then those that only use it.
 * @param {Index} index
 * @param {string} typed
 * @returns {Findings}
 */
function findSections(index, typed) {
  const { sections, entries, library } = index;
  const code = /\bE\d{4}\b/i.exec(typed)?.[0].toUpperCase();
  const unknownCode = code && library.search(code, { tokenize: toTerms }).length === 0 ? code : undefined;
  const asked = code && !unknownCode ? code : subjectOf(typed).slice(0, 400);
  // The names in an error message are the reader's own.
  const subject = code ? asked : asked.replace(/\b[a-z_]{4,}\b/gi, (word) => respell(index, word));

  const terms = toTerms(subject).slice(0, MOST_TERMS);
  const ours = subject.toLowerCase().split(/\W+/).flatMap((word) => OUR_WORDS.get(word) ?? []);
  const telling = withPairs(terms).filter((term) => !SMALL_WORDS.test(term));
  const query = [...telling, `= ${terms.join(" ")}`, ...ours.flatMap(toTerms)];
  // Nothing is used before it is taught.
  const ranked = rank(index, query, ({ teaches }, place) => {
    return (teaches ? 1 : 0.3) * (1 - place / sections.length / 2);
  });

  // A link to a whole page leads to the best section of that page.
  const linked = (entries.get(terms.join(" ")) ?? []).flatMap(
    (link) =>
      ranked.find(({ page }) => page === link) ??
      sections.find(({ address }) => address === link) ??
      [],
  );
  const found = [...new Set([...linked, ...ranked])];
  return { found, subject, isRespelt: subject !== asked, unknownCode };
}

/**
 * @param {Index} index
 * @param {string} page Either page of a chapter.
 * @param {string} text
 * @returns {Section | undefined} The part of that chapter's teaching that is most like the text.
 */
function findTeaching(index, page, text) {
  /** @type {(name: string) => string} */
  const lessonOf = (name) => name.split("-")[0];
  const words = text.toLowerCase().match(/[a-z_]{2,}\d*|[?&]/g) ?? [];
  const rare = words.filter((word) => (index.words.get(word) ?? 0) < COMMON);
  const terms = rare.flatMap(toTerms).filter((term) => !SMALL_WORDS.test(term));
  /** @type {(section: Section) => boolean} */
  const isTeaching = ({ teaches, address }) => teaches && /#(?!play|the-brief)/.test(address);
  return rank(index, [...new Set(terms)], (section) => {
    return Number(isTeaching(section) && lessonOf(section.page) === lessonOf(page));
  })[0];
}

window.findSections = findSections;
window.findTeaching = findTeaching;
