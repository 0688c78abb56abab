// @ts-check
"use strict";

// What only `ludus book` can add to a page: the games, and the learner's progress.

/** @type {Record<string, string>} */
const STATE_MARKS = { solved: "✓", "in-progress": "…", skipped: "»" };

/**
 * Puts a game below the picture that stands in for it.
 * @param {HTMLElement} place
 * @returns {void}
 */
function addGame(place) {
  const { address = "", title = "" } = place.dataset;
  const invitation = document.createElement("p");
  invitation.textContent = `Try it here: ${title}.`;
  const game = Object.assign(document.createElement("iframe"), { src: `play/${address}`, title });
  game.className = address.split("?")[0];
  place.append(invitation, game);
}

/**
 * @param {{ id: string, state: string }} lesson
 * @returns {void}
 */
function markInContents({ id, state }) {
  if (!(state in STATE_MARKS)) return;
  const mark = Object.assign(document.createElement("span"), {
    className: "lesson-state",
    textContent: STATE_MARKS[state],
    role: "img",
    ariaLabel: state,
    title: state,
  });
  document.querySelector(`.chapter a[href$="${CSS.escape(id)}.html"]`)?.append(mark);
}

/** @returns {Promise<void>} */
async function addWhatIsServed() {
  if (location.hostname !== "127.0.0.1" && location.hostname !== "localhost") return;
  const places = [...document.querySelectorAll(".playable")];
  if (places.length > 0 && !location.pathname.endsWith("print.html") && (await fetch("play/")).ok) {
    for (const place of places) if (place instanceof HTMLElement) addGame(place);
  }
  const progress = await fetch("progress.json");
  if (progress.ok) (await progress.json()).lessons.forEach(markInContents);
}

// Without the server, the page is complete as it is.
addWhatIsServed().catch(() => {});
