// The book in a real browser: as `ludus book` serves it, and as plain files.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { fitsTheScreen, open } from "./harness.mjs";

const PROGRESS = {
  lessons: [
    { id: "01-types", state: "solved" },
    { id: "02-loops", state: "skipped" },
  ],
};

it("has a book that works", async (test) => {
  const folder = mkdtempSync(join(tmpdir(), "ludus-book-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const [runner, rendered] = [join(folder, "runner"), join(folder, "book")];
  writeFileSync(runner, `#!/bin/sh\necho '${JSON.stringify(PROGRESS)}'\n`, { mode: 0o755 });
  const args = ["book", "--no-open", "--into", rendered, "--runner", runner];
  const page = await open(test, "ludus-book", args, { javaScriptEnabled: true });
  const home = page.url();
  /** @type {(name: string) => string} */
  const file = (name) => pathToFileURL(join(rendered, name)).href;

  await test.test("every page fits a phone, and loads all that it needs from here", async () => {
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
    let questions = 0;
    for (const name of pages) {
      await page.goto(home + name);
      assert.ok(await fitsTheScreen(page), name);
      questions += await page.locator("ul.question").count();
    }
    assert.deepEqual(faults, []);
    assert.ok(questions >= 70, `only ${questions} questions`);
  });

  await test.test("the steppers go back, go forward and play, in plain files", async () => {
    for (const name of ["07-flipping", "13-nim-sum", "17-carving", "18-paths", "26-search"]) {
      await page.goto(file(`${name}.html`));
      const stepper = page.locator(".stepper");
      const caption = () => stepper.locator("figcaption:visible").innerText();
      const first = await caption();
      await stepper.getByRole("button", { name: "Forward" }).press("Enter");
      assert.notEqual(await caption(), first);
      // On a page, this key goes to the chapter before.
      await page.keyboard.press("ArrowLeft");
      assert.equal(await caption(), first);
      await stepper.getByRole("button", { name: "Play" }).click();
      await stepper.getByText(/^2 of /).waitFor();
      await stepper.getByRole("button", { name: "Pause" }).click();
    }
  });

  await test.test("an answer explains itself", async () => {
    await page.goto(file("01-types.html"));
    const question = page.locator("ul.question").first();
    await question.locator(".mistaken summary").first().press("Enter");
    await question.locator(".correct summary").click();
    assert.match(await question.innerText(), /No\. [^]*Yes\. /);
  });

  await test.test("a picture stands in for a game, unless the book is served", async () => {
    await page.goto(file("12-heaps.html"));
    assert.equal(await page.locator(".playable img:visible").count(), 1);

    await page.goto(`${home}12-heaps.html`);
    const nim = page.frameLocator(".playable iframe");
    await nim.locator("a.stone").first().click();
    await nim.getByRole("button", { name: "Confirm its move" }).waitFor();

    await page.goto(`${home}10-traits.html`);
    const othello = page.frameLocator(".playable iframe");
    await othello.locator("#f5").click();
    await othello.locator("#f4 .last").waitFor();
  });

  await test.test("the contents show what is solved", async () => {
    await page.goto(home);
    await page.locator('a[href$="01-types.html"] [aria-label="solved"]').waitFor({ state: "attached" });
    assert.deepEqual(await page.locator(".lesson-state").allTextContents(), ["✓", "»"]);
  });
});
