// @ts-check
"use strict";

// The games inside the chapters, which only `ludus book` can serve.

/**
 * Makes a game's frame as tall as its page, as far as the style lets it. It never shrinks, or moves
 * would shake the chapter.
 * @param {HTMLIFrameElement} game
 * @param {() => void} onGrowth
 * @returns {void}
 */
function fitGame(game, onGrowth) {
  const content = game.contentDocument?.querySelector("main");
  if (!content) return;
  new ResizeObserver(() => {
    if (content.offsetHeight <= game.clientHeight) return;
    game.style.height = `${content.offsetHeight}px`;
    onGrowth();
  }).observe(content);
}

/**
 * Has each move replace the frame's page, so that Back leaves the chapter as it does elsewhere.
 * @param {Document} page
 * @returns {void}
 */
function keepOutOfHistory(page) {
  /** @type {(event: Event, address: string) => void} */
  const go = (event, address) => {
    event.preventDefault();
    page.location.replace(new URL(address, page.URL));
  };
  for (const link of page.links) link.addEventListener("click", (event) => go(event, link.href));
  for (const form of page.forms) {
    form.addEventListener("submit", (event) => {
      const pairs = Array.from(new FormData(form), ([name, value]) => [name, String(value)]);
      go(event, `?${new URLSearchParams(pairs)}`);
    });
  }
}

/**
 * Puts a game below the picture that stands in for it, as the reader left it in this tab. It has
 * its place and its height before the browser scrolls back to where they were.
 * @param {HTMLElement} place
 * @returns {void}
 */
function addGame(place) {
  const { address = "", title = "" } = place.dataset;
  const key = `ludus-game ${address}`;
  const invitation = Object.assign(document.createElement("p"), { className: "invitation" });
  invitation.textContent = `Try it here: ${title}.`;
  const game = Object.assign(document.createElement("iframe"), { title });
  game.className = address.split("?")[0];
  const left = withStorage("sessionStorage", (storage) => storage.getItem(key))?.split(" ");
  [game.src, game.style.height] = [left?.[0] ?? `play/${address}`, left?.[1] ?? ""];
  game.addEventListener("load", () => {
    const page = game.contentDocument;
    if (!page) return;
    const state = () => `${page.URL} ${game.style.height}`;
    const keep = () => void withStorage("sessionStorage", (it) => it.setItem(key, state()));
    keep();
    fitGame(game, keep);
    keepOutOfHistory(page);
    // A browser ignores `autofocus` in a frame, and a game uses it so that Enter goes on.
    const button = page.querySelector("button");
    if (document.activeElement === game && button?.autofocus) button.focus();
  });
  place.append(invitation, game);
}

/**
 * @param {HTMLElement} place
 * @returns {void}
 */
function sayWhereToPlay(place) {
  const note = Object.assign(document.createElement("p"), { className: "elsewhere" });
  const command = Object.assign(document.createElement("code"), { textContent: "cargo run -- book" });
  note.append("You can play this in the book on your own computer, which ", command, " opens.");
  place.append(note);
}

for (const place of document.querySelectorAll(".playable")) {
  if (!(place instanceof HTMLElement)) continue;
  sayWhereToPlay(place);
  if (isServed && !location.pathname.endsWith("print.html")) addGame(place);
}
