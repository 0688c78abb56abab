// @ts-check
"use strict";

// What only `ludus book` can add to a page: the games, and the learner's progress.

/** @type {Record<string, string>} */
const STATE_LABELS = { solved: "✓ solved", "in-progress": "begun", skipped: "skipped" };

/**
 * Makes a game's frame as tall as its page. It never shrinks, or moves would shake the chapter.
 * @param {HTMLIFrameElement} game
 * @returns {void}
 */
function fitGame(game) {
  const content = game.contentDocument?.querySelector("main");
  if (!content) return;
  new ResizeObserver(() => {
    if (content.offsetHeight > game.clientHeight) game.style.height = `${content.offsetHeight}px`;
  }).observe(content);
}

/**
 * Puts a game below the picture that stands in for it.
 * @param {HTMLElement} place
 * @returns {void}
 */
function addGame(place) {
  const { address = "", title = "" } = place.dataset;
  const invitation = Object.assign(document.createElement("p"), { className: "invitation" });
  invitation.textContent = `Try it here: ${title}.`;
  const game = Object.assign(document.createElement("iframe"), { src: `play/${address}`, title });
  game.className = address.split("?")[0];
  game.addEventListener("load", () => {
    fitGame(game);
    // A browser ignores `autofocus` in a frame, and a game uses it so that Enter goes on.
    const button = game.contentDocument?.querySelector("button");
    if (document.activeElement === game && button?.autofocus) button.focus();
  });
  place.append(invitation, game);
}

/**
 * @param {{ id: string, state: string }} lesson
 * @returns {void}
 */
function markInContents({ id, state }) {
  if (!(state in STATE_LABELS)) return;
  const mark = Object.assign(document.createElement("span"), {
    className: `lesson-state ${state}`,
    textContent: STATE_LABELS[state],
  });
  document.querySelector(`.chapter a[href$="${CSS.escape(id)}.html"]`)?.append(" ", mark);
}

/** @returns {Promise<void>} */
async function addWhatIsServed() {
  if (location.hostname !== "127.0.0.1" && location.hostname !== "localhost") return;
  const places = [...document.querySelectorAll(".playable")];
  if (places.length > 0 && !location.pathname.endsWith("print.html") && (await fetch("play/")).ok) {
    for (const place of places) if (place instanceof HTMLElement) addGame(place);
  }
  const progress = await fetch("progress.json");
  if (!progress.ok) return;
  const { lessons, extras = [] } = await progress.json();
  [...lessons, ...extras].forEach(markInContents);
}

// Without the server, the page is complete as it is.
addWhatIsServed().catch(() => {});
