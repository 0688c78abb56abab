// Starts one of the course's servers, and a headless Chromium.

import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/**
 * @param {string} variable An environment variable that may hold the browser's path.
 * @param {string[]} names Otherwise, the first of these on the PATH is used.
 * @returns {string}
 */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`There is no ${names[0]} on the PATH. Set ${variable} to its path.`);
  return found;
}

/** @type {(program: string) => string} */
export const built = (program) =>
  resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", program);

/**
 * @param {import("node:test").TestContext} test Its end removes the folder.
 * @returns {string}
 */
export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "ludus-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * @param {import("node:test").TestContext} test Its end stops the server.
 * @param {string} program
 * @param {string[]} args
 * @param {number} [port]
 * @param {Record<string, string>} [settings] For its environment.
 * @returns {Promise<string>} The address that the program prints.
 */
export async function serve(test, program, args, port = 0, settings = {}) {
  const server = spawn(built(program), [...args, `--port=${port}`], {
    env: { ...process.env, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  test.after(() => server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /https?:\/\/\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error(`${program} printed no address`);
}

/**
 * A blank page, on a screen the size of a small phone's.
 * @param {import("node:test").TestContext} test Its end stops the browser.
 * @param {import("playwright-core").BrowserContextOptions} [settings]
 * @returns {Promise<import("playwright-core").Page>}
 */
export async function newPage(test, settings = {}) {
  const executablePath = findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  const browser = await chromium.launch({ executablePath });
  test.after(() => browser.close());
  return browser.newPage({ viewport: { width: 360, height: 640 }, ...settings });
}

/**
 * Opens the address that the program prints.
 * @param {import("node:test").TestContext} test
 * @param {string} program
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions} [settings] The games need no script.
 * @returns {Promise<import("playwright-core").Page>}
 */
export async function open(test, program, args, settings = { javaScriptEnabled: false }) {
  const [address, page] = await Promise.all([serve(test, program, args), newPage(test, settings)]);
  await page.goto(address);
  return page;
}

/**
 * Renders a book, serves it and opens it.
 * @param {import("node:test").TestContext} test
 * @param {string[]} [args] The book's folder, and options for its server.
 */
export async function openBook(test, args = ["book"]) {
  const rendered = temporaryFolder(test);
  // With a scheme forced on it, a game's frame could not follow the book's theme.
  const settings = { colorScheme: null };
  const answers = temporaryFolder(test);
  const options = [...args, "--no-open", "--into", rendered, "--answers", answers];
  const page = await open(test, "ludus-book", options, settings);
  /** @type {(name: string) => string} The address of a page as a plain file. */
  const file = (name) => pathToFileURL(join(rendered, name)).href;
  return { page, home: page.url(), file, rendered, answers };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} theme
 * @returns {Promise<void>}
 */
export function chooseTheme(page, theme) {
  return page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
}

/**
 * Does something that leads to another address, and waits for that page.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} action
 * @returns {Promise<void>}
 */
export async function follow(page, action) {
  const before = page.url();
  await action();
  await page.waitForURL((url) => url.href !== before);
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<boolean>} Whether nothing is cut off, or makes the page scroll sideways.
 */
export function fitsTheScreen(page) {
  // mdBook clips what is too wide, so the document's own width would hide it.
  return page.locator("main").evaluate((main) => {
    const right = main.getBoundingClientRect().left + main.scrollWidth;
    return Math.max(right, document.documentElement.scrollWidth) <= window.innerWidth;
  });
}
