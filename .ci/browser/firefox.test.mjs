// A short visit to the book and both games in Firefox. Playwright can drive only its own build of
// that browser, so this file uses Puppeteer.

import assert from "node:assert/strict";
import { it } from "node:test";
import puppeteer from "puppeteer-core";
import { findBrowser, serve, temporaryFolder } from "./harness.mjs";

it("works in Firefox", async (test) => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  test.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.setViewport({ width: 1280, height: 800 });
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  /** @type {(selector: string) => Promise<string>} */
  const text = (selector) => page.$eval(selector, (element) => element.textContent ?? "");
  /** @type {(selector: string) => Promise<unknown>} */
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  await test.test("the book", async () => {
    const options = ["book", "--no-open", "--into", temporaryFolder(test)];
    await page.goto(await serve(test, "ludus-book", [...options, "--answers", temporaryFolder(test)]));
    const home = `${new URL(page.url()).origin}/`;
    await page.goto(`${home}01-types.html`);
    const listing = await text("pre:has(.bench) > code");
    await page.click(".bench .edit");
    await page.$eval(".editor", (editor) => /** @type {HTMLTextAreaElement} */ (editor).select());
    await page.keyboard.type('fn main() {\nprint!("{}", 6 * 7) }');
    await page.click(".bench .run");
    await page.waitForSelector(".printed");
    assert.equal(await text(".printed"), "42");
    await page.click(".bench .reset");
    assert.equal(await text("pre:has(.bench) > code"), listing);

    await page.goto(`${home}07-flipping.html`);
    const caption = () => page.$eval(".stepper", (stepper) => /** @type {HTMLElement} */ (stepper).innerText);
    const first = await caption();
    await page.click(".stepper button::-p-text(Forward)");
    assert.notEqual(await caption(), first);

    await page.click("ul.choices summary");
    const choices = await page.$eval("ul.choices", (list) => list.innerText);
    assert.match(choices, /Right\.|Not quite\./);

    await page.click("#mdbook-search-toggle");
    await page.type("#mdbook-searchbar", "E0502");
    await page.waitForSelector('#mdbook-searchresults a[href*="08-borrowing.html"]');

    await page.goto(`${home}10-traits.html`);
    await page.waitForFunction(() => document.querySelector("iframe")?.contentDocument?.querySelector(".legal"));
    assert.deepEqual(errors, []);
  });

  await test.test("Othello", async () => {
    const { origin } = new URL(await serve(test, "othello", ["--web"]));
    await page.goto(`${origin}/othello?black=human&white=human&moves=`);
    await follow(".legal");
    assert.match(page.url(), /moves=d3$/);
    assert.deepEqual(await page.$$eval(".side b", (all) => all.map((b) => b.innerText)), ["4", "1"]);
  });

  await test.test("Nim", async () => {
    await page.goto(await serve(test, "nim", ["play", "1", "--web"]));
    await follow("a.stone");
    assert.match(await text("main"), /You took the last stone/);
  });
});
