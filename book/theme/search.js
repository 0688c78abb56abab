// @ts-check
"use strict";

// Shows the results below mdBook's search bar. mdBook still opens and closes the bar, fills it
// from the address, and marks the words on the page that a result leads to.

/** @import { Findings, Index, Section } from "./shared.js" */

const MOST_RESULTS = 30;
const WORDS_IN_TEASER = 30;

/**
 * A few words of the section's best passage, with what was asked for in bold.
 * @param {Section} section
 * @param {string[]} terms
 * @returns {HTMLElement}
 */
function makeTeaser({ passages }, terms) {
  const wanted = withPairs(terms);
  const fits = passages.map((passage) => {
    const own = withPairs(toTerms(passage));
    return wanted.filter((term) => own.includes(term)).length + Number(own[0] === terms[0]) / 2;
  });
  const pieces = (passages[fits.indexOf(Math.max(...fits))] ?? "").split(" ");
  const isWanted = pieces.map((piece) => toTerms(piece).some((term) => terms.includes(term)));
  const latestStart = pieces.length - WORDS_IN_TEASER;
  const start = Math.max(0, Math.min(isWanted.indexOf(true) - 8, latestStart));

  const teaser = Object.assign(document.createElement("span"), { className: "teaser" });
  if (start > 0) teaser.append("… ");
  for (const [place, textContent] of pieces.slice(start, start + WORDS_IN_TEASER).entries()) {
    const bold = Object.assign(document.createElement("em"), { textContent });
    teaser.append(isWanted[start + place] ? bold : textContent, " ");
  }
  if (start < latestStart) teaser.append("…");
  return teaser;
}

/**
 * @param {Findings} findings
 * @returns {HTMLElement[]}
 */
function makeResults({ found, subject }) {
  // mdBook marks parts of words too, and would find "if" in "different".
  const marked = subject.split(/\s+/).filter((word) => word.length > 3);
  const query = marked.length > 0 ? `?highlight=${encodeURIComponent(marked.join(" "))}` : "";
  return found.slice(0, MOST_RESULTS).map((section) => {
    const href = section.page + query + section.address.slice(section.page.length);
    const link = Object.assign(document.createElement("a"), { href, textContent: section.label });
    const result = document.createElement("li");
    result.append(link, makeTeaser(section, toTerms(subject)));
    return result;
  });
}

/**
 * @param {Findings} findings
 * @param {string} typed
 * @returns {string}
 */
function describeResults({ found, subject, isRespelt, unknownCode }, typed) {
  const count = Math.min(found.length, MOST_RESULTS);
  const results = count === 1 ? "1 result" : `${count || "No"} results`;
  const words = `${count === MOST_RESULTS ? "The best " : ""}${results} for “${typed}”`;
  if (unknownCode) {
    return `${words}. The book does not show ${unknownCode}, but your terminal can: rustc --explain ${unknownCode}`;
  }
  return isRespelt ? `${words}, read as “${subject}”` : words;
}

/**
 * Enter follows the first result, and ↓ and ↑ move among them.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} stops The bar, and the link of each result.
 * @returns {void}
 */
function moveAmongResults(event, stops) {
  const place = stops.findIndex((stop) => stop === event.target);
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.key === "Enter" && place === 0) stops[1]?.click();
  if (step === undefined || place < 0) return;
  event.preventDefault();
  stops[place + step]?.focus();
}

/**
 * Lets Back return to the results. mdBook does not escape the query, and so would lose `&mut`.
 * @param {string} typed
 * @returns {void}
 */
function keepInAddress(typed) {
  const address = new URL(location.href);
  address.search = typed && `search=${encodeURIComponent(typed)}`;
  address.hash = "";
  history.replaceState(null, "", address);
}

/**
 * @param {HTMLInputElement} bar
 * @param {Element} stock Where mdBook puts its results. It goes on doing so, outside the page.
 * @returns {void}
 */
function takeOverResults(bar, stock) {
  const outer = /** @type {Element} */ (stock.cloneNode(true));
  const [header, list] = outer.children;
  header.role = "status";
  stock.replaceWith(outer);
  /** @type {Promise<Index> | undefined} */
  let loading;

  const show = async () => {
    outer.classList.toggle("hidden", bar.value.trim() === "");
    if (!loading) header.textContent = "Searching…";
    try {
      const index = await (loading ??= readBook().then(indexBook));
      const typed = bar.value.trim();
      const findings = findSections(index, typed);
      list.replaceChildren(...makeResults(findings));
      header.textContent = describeResults(findings, typed);
    } catch {
      loading = undefined;
      header.textContent = "The search could not be loaded. Is the book still running?";
    }
  };
  const showAndKeep = () => {
    keepInAddress(bar.value.trim());
    return show();
  };
  const showIfAddressed = () => location.search.startsWith("?search=") && showAndKeep();
  bar.addEventListener("input", showAndKeep);
  bar.addEventListener("focus", () => loading ?? show());
  window.addEventListener("popstate", showIfAddressed);
  showIfAddressed();
  // On this event mdBook would write the address too.
  outer.parentElement?.addEventListener("keyup", (event) => event.stopPropagation(), true);
  outer.parentElement?.addEventListener("keydown", (event) => {
    moveAmongResults(event, [bar, ...list.querySelectorAll("a")]);
  });
  // A phone would otherwise correct `mut` to "must".
  bar.setAttribute("autocorrect", "off");
}

const searchBar = document.querySelector("#mdbook-searchbar");
const stockResults = document.querySelector("#mdbook-searchresults-outer");
if (searchBar instanceof HTMLInputElement && stockResults) takeOverResults(searchBar, stockResults);
