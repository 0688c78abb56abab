// @ts-check
"use strict";

// The games inside the chapters, which only `ludus book` can serve.

/**
 * Makes a game's frame as tall as its page, as far as the style lets it. It never shrinks, or moves
 * would shake the chapter.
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
 * Puts a game below the picture that stands in for it, as the reader left it in this tab.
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
  game.src = `play/${address}`;
  try {
    game.src = sessionStorage.getItem(key) ?? game.src;
  } catch {
    // A browser may refuse storage, and the game is then played without it.
  }
  game.addEventListener("load", () => {
    const page = game.contentDocument;
    if (!page) return;
    fitGame(game);
    keepOutOfHistory(page);
    // A browser ignores `autofocus` in a frame, and a game uses it so that Enter goes on.
    const button = page.querySelector("button");
    if (document.activeElement === game && button?.autofocus) button.focus();
    try {
      sessionStorage.setItem(key, page.URL);
    } catch {
      // As above.
    }
  });
  place.append(invitation, game);
}

/** @returns {Promise<void>} */
async function addGames() {
  const places = [...document.querySelectorAll(".playable")];
  if (places.length === 0 || location.pathname.endsWith("print.html")) return;
  if (!(await fetch("play/")).ok) return;
  for (const place of places) if (place instanceof HTMLElement) addGame(place);
}

/**
 * A published book must not ask its host for what only `ludus book` has.
 * @returns {boolean} Whether the page is from this computer, or from a port of a GitHub codespace.
 */
function mayHaveServer() {
  const { hostname } = location;
  return ["127.0.0.1", "localhost"].includes(hostname) || hostname.endsWith(".app.github.dev");
}

// Without the server, the page is complete as it is.
if (mayHaveServer()) addGames().catch(() => {});

window.mayHaveServer = mayHaveServer;
