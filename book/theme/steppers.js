// @ts-check
"use strict";

/**
 * How long a frame stays while its stepper plays: a look at the picture, and then its caption.
 * @param {HTMLElement} frame
 * @returns {number} Milliseconds.
 */
function timeToRead(frame) {
  return 400 + 35 * (frame.querySelector("figcaption")?.textContent ?? "").length;
}

/**
 * Shows one figure of a stepper at a time, with buttons to move among them.
 * @param {HTMLElement} stepper
 * @returns {void}
 */
function addControls(stepper) {
  const frames = [...stepper.querySelectorAll("figure")];
  const last = frames.length - 1;
  const [back, play, forward] = ["Back", "Play", "Forward"].map((label) =>
    Object.assign(document.createElement("button"), { textContent: label }),
  );
  const counter = document.createElement("span");
  const controls = Object.assign(document.createElement("div"), { className: "controls" });
  let current = 0;
  let timer = 0;

  /** @type {(wanted: number, isPlaying: boolean) => void} */
  const show = (wanted, isPlaying) => {
    current = Math.max(0, Math.min(wanted, last));
    frames.forEach((frame, index) => frame.classList.toggle("current", index === current));
    counter.textContent = `${current + 1} of ${frames.length}`;
    // A button that is really disabled would drop the keyboard's focus.
    back.ariaDisabled = String(current === 0);
    forward.ariaDisabled = String(current === last);
    window.clearTimeout(timer);
    const goesOn = isPlaying && current < last;
    const next = () => show(current + 1, true);
    timer = goesOn ? window.setTimeout(next, timeToRead(frames[current])) : 0;
    play.textContent = goesOn ? "Pause" : "Play";
  };
  back.addEventListener("click", () => show(current - 1, false));
  forward.addEventListener("click", () => show(current + 1, false));
  play.addEventListener("click", () => show(current === last ? 0 : current, timer === 0));
  stepper.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // With Alt or Command, these keys are the browser's own Back and Forward.
    if (step !== undefined && !event.altKey && !event.metaKey) show(current + step, false);
  });

  controls.append(back, play, forward, counter);
  stepper.prepend(controls);
  // A click on the picture then gives the arrow keys to the stepper.
  stepper.tabIndex = -1;
  stepper.ariaLive = "polite";
  stepper.classList.add("ready");
  show(0, false);
}

for (const stepper of document.querySelectorAll(".stepper")) {
  if (stepper instanceof HTMLElement) addControls(stepper);
}
