// Starts one of the course's servers, and a headless Chromium.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @returns {string} `CHROMIUM`, or else the first Chromium on the PATH. */
function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("There is no Chromium on the PATH. Set CHROMIUM to its path.");
  return found;
}

/**
 * Opens the address that the program prints, on a screen the size of a small phone's.
 * @param {import("node:test").TestContext} test Its end stops the server and the browser.
 * @param {string} program
 * @param {string[]} args
 * @param {{ javaScriptEnabled: boolean }} [settings] The games must work without it.
 * @returns {Promise<import("playwright-core").Page>}
 */
export async function open(test, program, args, settings = { javaScriptEnabled: false }) {
  const path = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", program);
  const server = spawn(path, [...args, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => server.kill());
  const browser = await chromium.launch({ executablePath: findChromium() });
  test.after(() => browser.close());

  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ viewport, ...settings });
  for await (const line of createInterface({ input: server.stdout })) {
    const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line);
    if (address) {
      await page.goto(address[0]);
      return page;
    }
  }
  throw new Error(`${program} printed no address`);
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
 * @returns {Promise<boolean>} Whether the page needs no scrolling from side to side.
 */
export function fitsTheScreen(page) {
  return page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);
}
