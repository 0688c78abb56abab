// @ts-check
"use strict";

// Listings that are wider than the screen.

/**
 * Marks each edge beyond which there is more, and lets a finger scroll the listing in peace.
 * @param {Element} code
 * @returns {void}
 */
function watchListing(code) {
  const mark = () => {
    const beyond = code.scrollWidth - code.clientWidth - code.scrollLeft;
    code.parentElement?.classList.toggle("more-before", code.scrollLeft > 1);
    code.parentElement?.classList.toggle("more-after", beyond > 1);
  };
  new ResizeObserver(mark).observe(code);
  code.addEventListener("scroll", mark, { passive: true });
  document.fonts.addEventListener("loadingdone", mark);
  /** @type {(event: Event) => void} mdBook takes any flick to the right for "open the contents". */
  const keep = (event) => {
    if (code.scrollWidth > code.clientWidth) event.stopPropagation();
  };
  for (const kind of ["touchstart", "touchmove"]) code.addEventListener(kind, keep, { passive: true });
}

document.querySelectorAll("main pre > code").forEach(watchListing);
