// @ts-check
"use strict";

// What only `ludus book` can do for a page, and the secret that it asks for.

const KEY_ITEM = "ludus-key";
const IS_SERVED = "served" in document.documentElement.dataset;

/**
 * @template T
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {(storage: Storage) => T} action
 * @returns {T | null} Null if the browser refuses, or its storage is full.
 */
function withStorage(kind, action) {
  try {
    return action(window[kind]);
  } catch {
    return null;
  }
}

/** @type {string | undefined} For a browser that stores nothing. */
let keyOfThisPage;

/** @returns {boolean} Whether the address had a secret, which it then has no longer. */
function takeKey() {
  const key = /^#key=(\w+)$/.exec(location.hash)?.[1];
  if (!key) return false;
  // Tabs that were open before the server started again find it there.
  if (!withStorage("localStorage", (storage) => storage.setItem(KEY_ITEM, key) ?? true)) {
    keyOfThisPage = key;
  }
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/**
 * @param {string} address
 * @param {RequestInit} [request]
 * @returns {Promise<Response>} A failure has words for the reader.
 */
async function askServer(address, request = {}) {
  const key = keyOfThisPage ?? withStorage("localStorage", (storage) => storage.getItem(KEY_ITEM));
  const headers = { "Ludus-Key": key ?? "" };
  const response = await fetch(`/${address}`, { ...request, headers, cache: "no-store" }).catch(() => {
    throw new Error("The book has stopped. Start it again with `cargo run -- book`.");
  });
  showWhetherLocked(response.status === 403);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/**
 * @param {boolean} isLocked
 * @returns {void}
 */
function showWhetherLocked(isLocked) {
  document.querySelector(".locked")?.remove();
  if (!isLocked) return;
  const notice = Object.assign(document.createElement("p"), { className: "locked", role: "status" });
  notice.textContent =
    "To run examples and see your progress, open the address that the book printed in its terminal.";
  document.body.append(notice);
}

if (IS_SERVED) {
  takeKey();
  // If the address is pasted into this very page, the browser loads nothing.
  window.addEventListener("hashchange", () => takeKey() && !keyOfThisPage && location.reload());
}

window.isServed = IS_SERVED;
window.withStorage = withStorage;
window.askServer = askServer;
