// What the book does in a real browser: as `ludus book` serves it, and as plain files.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { it } from "node:test";
import { fitsTheScreen, follow, openBook } from "./harness.mjs";

it("has a book that works", async (test) => {
  const { page, home, file, rendered } = await openBook(test);
  const game = page.frameLocator(".playable iframe");

  await test.test("every page fits a phone, loads only from here and links soundly", async () => {
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(home)) faults.push(url);
    });
    page.on("response", (response) => {
      if (response.status() >= 400) faults.push(response.url());
    });
    const pages = readdirSync(rendered).filter((name) => /^(?!print|toc|404).*\.html$/.test(name));
    const [links, places] = [new Set(), new Set([`${home}print.html`])];
    let questions = 0;
    for (const name of pages) {
      await page.goto(home + name);
      const found = await page.evaluate(async () => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        await document.fonts.ready;
        return {
          links: Array.from(document.links, (link) => decodeURI(link.href)),
          ids: Array.from(document.querySelectorAll("[id]"), (element) => `#${element.id}`),
          tables: [...document.querySelectorAll(".table-wrapper")].map(
            (table) => table.scrollWidth - table.clientWidth,
          ),
          questions: document.querySelectorAll("ul.choices").length,
        };
      });
      if (!(await fitsTheScreen(page))) faults.push(`${name} is too wide`);
      if (found.tables.some((hidden) => hidden > 1)) faults.push(`${name} hides a column`);
      for (const link of found.links) if (link.startsWith(home)) links.add(link);
      for (const id of ["", ...found.ids]) places.add(home + name + id);
      questions += found.questions;
    }
    assert.deepEqual([...faults, ...[...links].filter((link) => !places.has(link))], []);
    assert.ok(questions >= 70 && links.size > 500, `${questions} questions, ${links.size} links`);
  });

  await test.test("the steppers go back, go forward and play, in plain files", async () => {
    await page.clock.install();
    for (const name of ["07-flipping", "13-nim-sum-2", "17-carving", "18-paths", "26-search"]) {
      await page.goto(file(`${name}.html`));
      const stepper = page.locator(".stepper");
      const caption = () => stepper.locator("figcaption:visible").innerText();
      const [first, height] = [await caption(), (await stepper.boundingBox())?.height];
      await stepper.getByRole("button", { name: "Forward" }).press("Enter");
      assert.notEqual(await caption(), first);
      // On a page, this key goes to the chapter before.
      await page.keyboard.press("ArrowLeft");
      assert.equal(await caption(), first);

      await stepper.getByRole("button", { name: "Play" }).press("Space");
      await page.clock.fastForward(10_000);
      await stepper.getByRole("button", { name: "Pause" }).press("Space");
      const paused = await caption();
      assert.notEqual(paused, first);
      await page.clock.fastForward(10_000);
      assert.equal(await caption(), paused);

      await stepper.getByRole("button", { name: "Play" }).click();
      while (await stepper.getByRole("button", { name: "Pause" }).count()) {
        await page.clock.fastForward(10_000);
      }
      assert.ok(await stepper.getByRole("button", { name: "Forward" }).isDisabled());
      assert.equal(Math.round((await stepper.boundingBox())?.height ?? 0), Math.round(height ?? 1));
    }
  });

  await test.test("an answer explains itself, but not before it is chosen", async () => {
    await page.goto(file("01-types.html"));
    assert.doesNotMatch(await page.locator("main").innerText(), /^(Right|Not quite)\. /m);
    const question = page.locator("ul.choices").first();
    await question.locator(".mistaken summary").first().press("Enter");
    await question.locator(".correct summary").click();
    assert.match(await question.locator(".mistaken").first().innerText(), /^Not quite\. /m);
    assert.match(await question.locator(".correct").innerText(), /^Right\. /m);
  });

  await test.test("the keyboard reaches the chapter and the contents", async () => {
    await page.goto(file("07-flipping.html"));
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    const focused = page.locator("main :focus");
    assert.equal(await focused.evaluate((link) => getComputedStyle(link).outlineWidth), "3px");

    await page.emulateMedia({ reducedMotion: "reduce" });
    const contents = page.getByRole("button", { name: "Toggle Table of Contents" });
    for (const state of /** @type {const} */ (["visible", "hidden"])) {
      await contents.press("Enter");
      await page.locator("#mdbook-sidebar").waitFor({ state });
    }
  });

  await test.test("the arrow keys change chapter only where they have no other use", async () => {
    await page.goto(file("07-flipping.html"));
    await page.locator(".choices summary").first().press("ArrowLeft");
    await page.locator(".stepper .current svg").click();
    await page.keyboard.press("ArrowRight");
    await page.getByText("2 of 8").waitFor();
    const wide = page.locator("pre code").first();
    await wide.press("ArrowRight");
    await page.waitForFunction(() => (document.querySelector("pre code")?.scrollLeft ?? 0) > 0);
    assert.equal(page.url(), file("07-flipping.html"));

    await follow(page, () => page.locator("main h1 a").press("ArrowRight"));
    assert.equal(page.url(), file("08-borrowing.html"));
  });

  await test.test("a picture stands in for a game in plain files", async () => {
    await page.goto(file("12-heaps.html"));
    assert.equal(await page.locator(".playable img:visible").count(), 1);
    assert.equal(await page.locator("iframe").count(), 0);
  });

  await test.test("Nim is played in its chapter by keyboard, and all of it shows", async () => {
    await page.goto(`${home}12-heaps.html`);
    await game.locator("a.stone").first().press("Enter");
    await game.getByRole("button", { name: "Confirm its move" }).waitFor();
    await game.locator("button:focus").waitFor();
    await page.waitForFunction(() => {
      const inside = document.querySelector("iframe")?.contentDocument?.documentElement;
      return inside && inside.scrollHeight <= inside.clientHeight;
    });
    await page.keyboard.press("Enter");
    await game.locator("a.stone").first().waitFor();
    await page.keyboard.press("Tab");
    assert.equal(await game.locator("a.stone:focus").count(), 1);
  });

  await test.test("Othello is played in its chapter, and keeps the keyboard", async () => {
    await page.goto(`${home}10-traits.html`);
    await game.locator("#f5").click();
    await game.locator("#f4 .last").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Tab");
    assert.equal(await game.locator(".legal:focus").count(), 1);
  });
});
