// @ts-check
"use strict";

// The learner's progress, which `ludus book` can show in the contents.

/** @type {Record<string, string>} */
const STATE_LABELS = { solved: "✓ solved", "in-progress": "begun", skipped: "skipped" };

/**
 * @param {{ id: string, state: string }} lesson
 * @returns {void}
 */
function markInContents({ id, state }) {
  const link = document.querySelector(`.chapter a[href$="${CSS.escape(id)}.html"]`);
  link?.querySelector(".lesson-state")?.remove();
  if (!link || !(state in STATE_LABELS)) return;
  const mark = Object.assign(document.createElement("span"), {
    className: `lesson-state ${state}`,
    textContent: STATE_LABELS[state],
  });
  if (!link.textContent?.endsWith(" ")) link.append(" ");
  link.append(mark);
}

/** @returns {Promise<void>} */
async function showProgress() {
  if (document.hidden) return;
  try {
    const { lessons, extras = [] } = await (await askServer("progress.json")).json();
    [...lessons, ...extras].forEach(markInContents);
  } catch {
    // Without the server, the marks stay as they are.
  }
}

if (isServed) {
  // The reader may come back from another page, another tab or another window.
  window.addEventListener("pageshow", showProgress);
  document.addEventListener("visibilitychange", showProgress);
  window.addEventListener("focus", showProgress);
}
