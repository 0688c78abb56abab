// @ts-check
"use strict";

// What mdBook lacks for a reader with no mouse.

/**
 * mdBook turns to another chapter on ← and →. That must not happen to a reader who is stepping,
 * choosing an answer, or scrolling a wide listing.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function keepArrowKeys(event) {
  const { key, target } = event;
  if (!(target instanceof Element) || (key !== "ArrowLeft" && key !== "ArrowRight")) return;
  const scrolls = target.matches("code, samp") && target.scrollWidth > target.clientWidth;
  if (scrolls || target.closest(".stepper, .choices, .bench")) event.stopPropagation();
}

/**
 * The contents come first in the page, and have some sixty links.
 * @param {HTMLElement} main
 * @returns {void}
 */
function addSkipLink(main) {
  main.id = "chapter";
  main.tabIndex = -1;
  const link = { href: "#chapter", className: "skip", textContent: "Skip to the chapter" };
  document.body.prepend(Object.assign(document.createElement("a"), link));
}

/**
 * What opens the contents is a label, which the Tab key passes by.
 * @param {HTMLElement} label
 * @returns {void}
 */
function actAsButton(label) {
  Object.assign(label, { tabIndex: 0, role: "button" });
  label.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    label.click();
  });
}

document.body.addEventListener("keydown", keepArrowKeys);
document.querySelectorAll("main").forEach(addSkipLink);
for (const label of document.querySelectorAll("label")) {
  if (label.id === "mdbook-sidebar-toggle") actAsButton(label);
}
