// @ts-check
"use strict";

// Reads the whole book, for the search and the review page. mdBook has all of it in print.html.

/** @import { Chapter } from "./shared.js" */

const READING_FRAME = "ludus-reading";

/**
 * A page holds one chapter, except for print.html, which has a page break between each two.
 * @param {Document} page
 * @returns {Element[][]}
 */
function chaptersIn(page) {
  /** @type {Element[][]} */
  const chapters = [[]];
  for (const part of page.querySelectorAll("main > *")) {
    if (part.matches('div[style*="break-before"]')) chapters.push([]);
    else chapters.at(-1)?.push(part);
  }
  return chapters;
}

/** @returns {Promise<string>} */
async function fetchPrintPage() {
  // A copy from before an update would not agree with today's contents.
  const response = await fetch("print.html", { cache: "no-cache" });
  if (!response.ok) throw new Error(`print.html has the status ${response.status}`);
  return response.text();
}

/**
 * A plain file may not fetch another, but it may put one in a frame and hear from it.
 * @returns {Promise<string>}
 */
function askPrintPage() {
  const frame = document.createElement("iframe");
  Object.assign(frame, { name: READING_FRAME, src: "print.html", hidden: true });
  return new Promise((resolve, reject) => {
    window.addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      frame.remove();
      resolve(data);
    });
    // The page speaks before it has finished loading, so after this wait it never will.
    frame.addEventListener("load", () => window.setTimeout(reject, 5000, new Error("no answer")));
    document.body.append(frame);
  });
}

/**
 * mdBook makes an id from a heading's text, and numbers the repeats. In print.html it numbers them
 * across the whole book, so they must be counted again.
 * @param {Element} heading
 * @param {Set<string>} taken The ids of the headings above it in its chapter.
 * @returns {string}
 */
function idOnOwnPage(heading, taken) {
  const text = (heading.textContent ?? "").trim().toLowerCase();
  const plain = text.replace(/\s/g, "-").replace(/[^\p{Alphabetic}\p{N}_-]/gu, "");
  if (!heading.id.startsWith(plain)) return heading.id;
  let id = plain;
  for (let repeat = 1; taken.has(id); repeat += 1) id = `${plain}-${repeat}`;
  taken.add(id);
  return id;
}

/** @returns {Promise<Chapter[]>} In the order of the contents. */
async function readBook() {
  const text = await (location.protocol === "file:" ? askPrintPage() : fetchPrintPage());
  const book = new DOMParser().parseFromString(text, "text/html");
  const contents = [...document.querySelectorAll('.chapter a:not([href^="#"])')];
  /** @type {Map<string | null, string>} */
  const addresses = new Map();
  const chapters = chaptersIn(book).map((parts, index) => {
    const page = contents[index].getAttribute("href") ?? "";
    const taken = new Set();
    for (const heading of parts.filter((part) => part.matches(":has(> a.header)"))) {
      const id = idOnOwnPage(heading, taken);
      addresses.set(`#${heading.id}`, heading.matches("h1") ? page : `${page}#${id}`);
      heading.id = id;
    }
    return { page, title: parts.find((part) => part.matches("h1"))?.textContent ?? page, parts };
  });
  for (const link of book.querySelectorAll("main a")) {
    const address = addresses.get(link.getAttribute("href"));
    if (address) link.setAttribute("href", address);
  }
  return chapters;
}

// This script is the first of the theme's, so the others have not changed the page yet.
if (location.protocol === "file:" && window.name === READING_FRAME) {
  window.print = () => {};
  window.parent.postMessage(document.querySelector("main")?.outerHTML, "*");
}

window.chaptersIn = chaptersIn;
window.readBook = readBook;
