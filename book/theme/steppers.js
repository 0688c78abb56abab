// @ts-check
"use strict";

const FRAME_MILLISECONDS = 1600;

/**
 * Shows one figure of a stepper at a time, with buttons to move among them.
 * @param {HTMLElement} stepper
 * @returns {void}
 */
function addControls(stepper) {
  const frames = [...stepper.querySelectorAll("figure")];
  const [back, play, forward] = ["Back", "Play", "Forward"].map((label) =>
    Object.assign(document.createElement("button"), { textContent: label }),
  );
  const counter = document.createElement("span");
  const controls = Object.assign(document.createElement("div"), { className: "controls" });
  let current = 0;
  let timer = 0;

  /** @type {(wanted: number, isPlaying: boolean) => void} */
  const show = (wanted, isPlaying) => {
    current = Math.max(0, Math.min(wanted, frames.length - 1));
    frames.forEach((frame, index) => frame.classList.toggle("current", index === current));
    counter.textContent = `${current + 1} of ${frames.length}`;
    window.clearTimeout(timer);
    const goesOn = isPlaying && current + 1 < frames.length;
    timer = goesOn ? window.setTimeout(() => show(current + 1, true), FRAME_MILLISECONDS) : 0;
    play.textContent = goesOn ? "Pause" : "Play";
  };
  back.addEventListener("click", () => show(current - 1, false));
  forward.addEventListener("click", () => show(current + 1, false));
  play.addEventListener("click", () => {
    const startsAgain = current + 1 === frames.length;
    show(startsAgain ? 0 : current, timer === 0);
  });
  stepper.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined) return;
    // Otherwise these keys would turn the page.
    event.stopPropagation();
    show(current + step, false);
  });

  controls.append(back, play, forward, counter);
  stepper.prepend(controls);
  stepper.setAttribute("aria-live", "polite");
  stepper.classList.add("ready");
  show(0, false);
}

for (const stepper of document.querySelectorAll(".stepper")) {
  if (stepper instanceof HTMLElement) addControls(stepper);
}
