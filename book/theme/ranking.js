// @ts-check
"use strict";

// Puts first the section that teaches what was asked for, and then those that only use it.

/** @import { Findings, Index, Section } from "./shared.js" */

const MOST_WORDS = 12;

/**
 * Takes the subject out of a question, or out of an error message that was pasted.
 * @param {string} typed
 * @returns {string}
 */
function subjectOf(typed) {
  const code = /\bE\d{4}\b/i.exec(typed);
  if (code) return code[0];
  const text = typed.replaceAll("`", "").trim().replace(/^"(.+)"$/, "$1");
  const question = /^(?:what (?:is|are|does)|how (?:to|do i)) (?:an? |the )?(.+?)(?: do)?\??$/i;
  return question.exec(text)?.[1] ?? text.replace(/(\w)\(\)$/, "$1");
}

/**
 * @param {string} field
 * @param {string} terms
 * @returns {number} 0 if they are absent, and then nearer to 1 the more often they occur.
 */
function presence(field, terms) {
  const count = field.split(terms).length - 1;
  return count / (count + 1);
}

/**
 * @param {Section} section
 * @param {string} terms
 * @returns {boolean}
 */
function holds({ heading, prose, listed }, terms) {
  return heading.includes(terms) || prose.includes(terms) || listed.includes(terms);
}

/**
 * What the book does not have may be unfinished, as "hashm" is, or have another end, as "::<>" has.
 * @param {Section[]} sections
 * @param {string} terms
 * @returns {string} The terms, or else their beginning if the book has that.
 */
function widen(sections, terms) {
  // An error code that is nearly the same is another error.
  const cuts = /\d $/.test(terms) || terms.length < 7 ? [0, 1] : [0, 1, 2, 3];
  const beginnings = cuts.map((cut) => terms.slice(0, terms.length - cut));
  return beginnings.find((start) => sections.some((one) => holds(one, start))) ?? terms;
}

/**
 * @param {Section[]} sections
 * @param {string} terms One word of the query, or all of it.
 * @returns {(section: Section) => number} How much a section is about these terms.
 */
function weigher(sections, terms) {
  const holders = sections.filter((section) => holds(section, terms));
  const rarity = 1 - Math.log(holders.length + 1) / Math.log(sections.length + 2);
  // In a sentence, "for" and "?" are English. They are Rust only where they are set as code.
  const asEnglish = /\w/.test(terms) ? rarity : 0;
  const alone = `\n${terms}\n`;
  // Nothing is used before it is taught.
  const first = holders.find(({ teaches, mentioned }) => teaches && mentioned.includes(terms));
  return (section) =>
    (section.named.includes(alone) ? 8 : 4 * asEnglish * presence(section.named, terms)) +
    (section === first ? 2 : 0) +
    3 * presence(section.mentioned, alone) +
    3 * presence(section.mentioned, terms) +
    presence(section.listed, terms) +
    asEnglish * 12 * presence(section.heading, terms) +
    asEnglish * 5 * presence(section.prose, terms) +
    asEnglish * presence(section.title, terms);
}

/**
 * @param {Index} index
 * @param {string} typed
 * @returns {Findings}
 */
function findSections({ sections, entries }, typed) {
  const subject = subjectOf(typed);
  const written = [...new Set(subject.match(/\S+/g))].slice(0, MOST_WORDS);
  const words = written.map((word) => widen(sections, toTerms(word)));
  if (words.length === 0) return { found: [], phrase: "", words };
  const phrase = widen(sections, toTerms(subject));
  const byPhrase = weigher(sections, phrase);
  const byWord = words.map((word) => weigher(sections, word));

  const scored = sections.map((section, place) => {
    // The root makes a fair score for every word worth more than a high score for one.
    const roots = byWord.reduce((sum, weigh) => sum + Math.sqrt(weigh(section)), 0);
    const share = words.filter((word) => holds(section, word)).length / words.length;
    const fit = 2 * byPhrase(section) + (roots / words.length) ** 2 * share ** 2;
    const earliness = 1 - place / sections.length / 3;
    return { section, score: fit * earliness * (section.teaches ? 1 : 0.4) };
  });
  const ranked = scored
    .filter(({ section, score }) => score > 0 && words.some((word) => holds(section, word)))
    .sort((one, other) => other.score - one.score)
    .map(({ section }) => section);

  // A link to a whole page leads to the best section of that page.
  const linked = (entries.get(toTerms(subject)) ?? []).flatMap(
    (link) =>
      ranked.find(({ page }) => page === link) ??
      sections.find(({ address }) => address === link) ??
      [],
  );
  return { found: [...new Set([...linked, ...ranked])], phrase, words };
}

window.subjectOf = subjectOf;
window.findSections = findSections;
