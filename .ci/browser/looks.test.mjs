// How the book looks: in each theme, on a phone and on paper.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { chooseTheme, openBook } from "./harness.mjs";
import { findFaint, findIllegible } from "./measures.mjs";

const THEMES = { light: false, rust: false, coal: true, navy: true, ayu: true };
const PICTURES = "book/src/pictures";
const NOT_DRAWN_FOR_THE_BOOK = /^watch\.svg$|\.png$/;

it("has a book that reads well", async (test) => {
  const { page, home, file } = await openBook(test);
  await page.emulateMedia({ reducedMotion: "reduce" });

  await test.test("the words in every picture and frame can be read on a phone", async () => {
    await page.goto(file("01-types.html"));
    const width = (await page.locator("main img").first().boundingBox())?.width;
    const names = readdirSync(PICTURES).filter((name) => !NOT_DRAWN_FOR_THE_BOOK.test(name));
    const pictures = names.map((name) => readFileSync(join(PICTURES, name), "utf8"));
    await page.goto("about:blank");
    await page.setContent(`<style>svg { width: ${width}px }</style>${pictures.join("")}`);
    assert.ok((await page.locator("svg").count()) > 70);
    assert.deepEqual(await page.evaluate(findIllegible), []);
  });

  await page.setViewportSize({ width: 1200, height: 800 });

  await test.test("text and discs stand out in every theme", async () => {
    // Between them: a stepper, boards, questions, tables, links and code that does not compile.
    for (const name of ["07-flipping.html", "05-ownership.html", "runner.html"]) {
      await page.goto(file(name));
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
      });
      for (const theme of Object.keys(THEMES)) {
        await chooseTheme(page, theme);
        // A theme's colours for code are a sheet of their own, which is loaded when it is chosen.
        await page.waitForFunction(() =>
          [...document.querySelectorAll("link")].every(
            (link) => link.rel !== "stylesheet" || link.disabled || link.sheet,
          ),
        );
        assert.deepEqual(await page.evaluate(findFaint), [], `${name} in ${theme}`);
      }
    }
  });

  await test.test("a game is light or dark with the book", async () => {
    await page.goto(`${home}12-heaps.html`);
    const game = await (await page.locator("iframe").elementHandle())?.contentFrame();
    assert.ok(game);
    for (const [theme, isDark] of Object.entries(THEMES)) {
      await chooseTheme(page, theme);
      await game.waitForFunction(
        (wanted) => matchMedia("(prefers-color-scheme: dark)").matches === wanted,
        isDark,
      );
    }
  });

  await test.test("paper has dark ink, every frame and fold, and the answers last", async () => {
    await page.goto(file("07-flipping.html"));
    await chooseTheme(page, "navy");
    await page.locator(".choices .correct summary").first().click();
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.evaluate(findFaint), []);
    assert.equal(await page.locator(".stepper figure:visible").count(), 8);
    assert.equal(await page.locator("main button:visible").count(), 0);

    const [chapter, answers] = (await page.locator("main").innerText()).split("\nAnswers\n");
    assert.match(chapter, /pub fn flip_all/);
    assert.doesNotMatch(chapter, /^(Right|Not quite)\. /m);
    assert.equal(answers.match(/^Right\. /gm)?.length, await page.locator(".choices").count());
    /** @type {(selector: string) => Promise<(string | undefined)[]>} */
    const labels = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.label));
    assert.deepEqual(await labels(".answers .correct"), await labels(".correct > summary"));
  });

  await test.test("the whole book on paper has each chapter's answers, and fits", async () => {
    // The width of A4, inside a printer's margins.
    await page.setViewportSize({ width: 718, height: 1000 });
    await page.goto(file("print.html"));
    const found = await page.evaluate(() => ({
      outline: [...document.querySelectorAll("main h1, .choices, .answers")]
        .map((part) => (part.matches("h1") ? "\n" : part.className[0]))
        .join(""),
      cut: [...document.querySelectorAll("pre code, .table-wrapper")]
        .filter((block) => block.scrollWidth > block.clientWidth)
        .map((block) => block.textContent),
    }));
    assert.match(found.outline, /^(\n(c+a)?)+$/);
    assert.ok(found.outline.split("a").length > 28);
    assert.deepEqual(found.cut, []);
  });
});
