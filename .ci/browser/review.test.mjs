// The answers that the book remembers, and the page that brings back the missed questions.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { built, fitsTheScreen, follow, openBook, serve, temporaryFolder } from "./harness.mjs";
import { findFaint } from "./measures.mjs";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, question: number, kind: "correct" | "mistaken") => Promise<void>} */
const choose = (page, question, kind) =>
  page.locator(".choices").nth(question).locator(`.${kind} summary`).first().press("Enter");

/**
 * @param {Page} page
 * @param {string} address The review page's.
 * @returns {Promise<{ status: string, count: number }>}
 */
async function review(page, address) {
  await page.goto(address);
  const status = await page.locator("#review-status:not(:empty)").innerText();
  return { status, count: await page.locator(".choices").count() };
}

it("brings back the questions that were missed", async (test) => {
  const { page, home, file, answers: kept } = await openBook(test);
  const [chapter, reviewPage] = [`${home}05-ownership.html`, `${home}review.html`];
  const pointer = page.locator("main a[href='review.html']");
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  await test.test("at first there is nothing to try, and nothing to forget", async () => {
    assert.match((await review(page, reviewPage)).status, /^Nothing is here yet/);
    assert.equal(await page.locator("main button").count(), 0);
  });

  await test.test("the first choice counts, and a chapter points to the page once", async () => {
    await page.goto(chapter);
    await choose(page, 0, "correct");
    await choose(page, 0, "mistaken");
    assert.equal(await pointer.count(), 0);
    await choose(page, 1, "mistaken");
    await choose(page, 1, "correct");
    await choose(page, 2, "mistaken");
    assert.equal(await pointer.count(), 1);

    await page.reload();
    const open = page.locator(".choices [open]");
    const kinds = await open.evaluateAll((folds) => folds.map((fold) => fold.className));
    assert.deepEqual(kinds, ["correct", "mistaken", "mistaken"]);
    await choose(page, 2, "correct");
    await follow(page, () => pointer.press("Enter"));
    assert.match((await review(page, reviewPage)).status, /answered 3 of .* are 2 to try again/);
  });

  await test.test("a question stays until the first try on the page is right", async () => {
    assert.equal(await page.locator(".choices [open]").count(), 0);
    await choose(page, 0, "mistaken");
    await choose(page, 0, "correct");
    await choose(page, 1, "correct");
    assert.match(await page.locator("#review-status").innerText(), /is 1 to try again/);
    assert.equal((await review(page, reviewPage)).count, 1);
    await choose(page, 0, "correct");
    assert.match((await review(page, reviewPage)).status, /none to try again/);
  });

  await test.test("everything can be forgotten, but not by one slip", async () => {
    const forget = page.getByRole("button", { name: "Forget all my answers" });
    await page.evaluate(() => localStorage.setItem("mdbook-theme", "navy"));
    page.once("dialog", (dialog) => dialog.dismiss());
    await forget.click();
    assert.match((await review(page, reviewPage)).status, /answered 3 of/);
    page.once("dialog", (dialog) => dialog.accept());
    await forget.click();
    await page.getByText("Nothing is here yet").waitFor();
    assert.equal(await page.evaluate(() => localStorage.getItem("mdbook-theme")), "navy");
  });

  for (const [where, at] of /** @type {const} */ ([
    ["served", (/** @type {string} */ name) => home + name],
    ["in plain files", file],
  ])) {
    await test.test(`a question comes back whole, ${where}`, async () => {
      const shown = () =>
        page.locator(".choices").evaluateAll((lists) =>
          lists.map((list) => {
            const code = list.previousElementSibling?.closest("pre");
            const paragraph = (code ?? list).previousElementSibling;
            const choices = Array.from(list.querySelectorAll("details"), (one) => one.innerHTML);
            return [paragraph?.innerHTML, code?.querySelector("code")?.innerHTML, ...choices];
          }),
        );
      await page.goto(at("05-ownership.html"));
      const asked = await shown();
      for (const index of asked.keys()) await choose(page, index, "mistaken");
      await review(page, at("review.html"));
      assert.deepEqual(await shown(), asked);
      assert.ok(await fitsTheScreen(page));
      assert.deepEqual(await page.evaluate(findFaint), []);
      await follow(page, () => page.locator("main h2 a").first().click());
      assert.equal(page.url(), at("05-ownership.html"));
    });
  }

  await test.test("a question that is tried again links to the section that teaches it", async () => {
    await review(page, reviewPage);
    await choose(page, 0, "mistaken");
    const link = page.locator(".remark a");
    assert.match((await link.getAttribute("href")) ?? "", /^05-ownership.html#moving-a-value/);
  });

  await test.test("paper has the questions, and then their answers", async () => {
    const { count } = await review(page, reviewPage);
    await page.emulateMedia({ media: "print" });
    const [questions, answers] = (await page.locator("main").innerText()).split("\nAnswers\n");
    assert.doesNotMatch(questions, /^Right\. |Forget all/m);
    assert.equal(answers.match(/^Right\. /gm)?.length, count);
    await page.emulateMedia({ media: "screen" });
  });

  await test.test("it says so if the book cannot be read", async () => {
    await page.route("**/print.html", (route) => route.abort(), { times: 1 });
    assert.match((await review(page, reviewPage)).status, /could not be loaded/);
  });

  await test.test("a damaged answer counts as none, and is never shown", async () => {
    const keys = readdirSync(kept);
    for (const key of keys) writeFileSync(join(kept, key), "<b id=stored>{");
    await page.evaluate((names) => {
      for (const name of [...names, "<b id=stored>"]) {
        localStorage.setItem(`ludus-answer-${name}`, "<b id=stored>{");
      }
    }, keys);
    assert.equal((await review(page, reviewPage)).count, 0);
    assert.doesNotMatch(await page.content(), /id="?stored/);
    await page.goto(chapter);
    await choose(page, 0, "mistaken");
    assert.equal((await review(page, reviewPage)).count, 1);
  });

  await test.test("questions work when storage is refused", async () => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    });
    await page.goto(chapter);
    await choose(page, 0, "mistaken");
    assert.match(await page.locator(".choices [open]").innerText(), /Not quite\. /);
    assert.equal(await pointer.count(), 0);
    assert.match((await review(page, reviewPage)).status, /does not let the book keep/);
    assert.deepEqual(errors, []);
  });

  await test.test("an answer outlives a new order, but not new words", async (part) => {
    const book = temporaryFolder(part);
    mkdirSync(join(book, "src"));
    for (const name of ["book.toml", "theme", "src/review.md"]) {
      cpSync(join("book", name), join(book, name), { recursive: true });
    }
    writeFileSync(join(book, "src/SUMMARY.md"), "- [Quiz](quiz.md)\n- [Review](review.md)\n");
    const choices = ["[x] One", "[ ] Two", "[ ] Six"].map((choice) => `- ${choice}\n  > Why.\n`);
    /** @type {(questions: string[]) => void} */
    const publish = (questions) => {
      const text = questions.map((question) => `${question}\n\n${choices.join("")}`).join("\n");
      writeFileSync(join(book, "src/quiz.md"), `# Quiz\n\n${text}`);
      execFileSync(built("ludus-book"), [book, "--build", "--into", join(book, "site")]);
    };
    const reader = await page.context().browser()?.newPage();
    assert.ok(reader);
    const site = `${pathToFileURL(join(book, "site")).href}/`;

    publish(["How many kings?", "How many queens?"]);
    await reader.goto(`${site}quiz.html`);
    await choose(reader, 0, "mistaken");
    await choose(reader, 1, "mistaken");
    choices.reverse();
    publish(["How many aces?", "How many red queens?", "How many\nkings?"]);
    assert.equal((await review(reader, `${site}review.html`)).count, 1);
    assert.match(await reader.locator("p:has(+ .choices)").innerText(), /kings/);
  });
});

it("brings a question back after growing waits, and scores each chapter", async (test) => {
  const { page, home } = await openBook(test);
  const reviewPage = `${home}review.html`;
  /** @type {(day: number) => Promise<number>} */
  const countOn = async (day) => {
    await page.clock.setFixedTime(new Date(2030, 0, 1 + day, 12));
    return (await review(page, reviewPage)).count;
  };
  await countOn(0);
  await page.goto(`${home}05-ownership.html`);
  const total = await page.locator(".choices").count();
  await choose(page, 0, "mistaken");
  await countOn(0);
  const score = page.locator("#scores tbody td");
  assert.deepEqual((await score.allInnerTexts()).slice(1), ["0 of 1", `${total - 1}`]);

  let day = 0;
  for (const wait of [1, 3, 7, 21, 60]) {
    await choose(page, 0, "correct");
    assert.match(await page.locator(".remark").innerText(), wait === 1 ? /tomorrow/ : new RegExp(`in ${wait} days`));
    assert.equal(await score.nth(1).innerText(), "1 of 1");
    day += wait;
    assert.equal(await countOn(day - 1), 0);
    assert.match(await page.locator("#review-status").innerText(), /comes back tomorrow/);
    assert.equal(await countOn(day), 1);
  }
  await choose(page, 0, "correct");
  assert.equal(await countOn(1000), 0);

  await test.test("one that was never missed waits a week, and a slip starts it again", async () => {
    await page.goto(`${home}05-ownership.html`);
    await choose(page, 1, "correct");
    await review(page, reviewPage);
    assert.deepEqual([await countOn(1006), await countOn(1007)], [0, 1]);
    await choose(page, 0, "mistaken");
    await countOn(1007);
    await choose(page, 0, "correct");
    assert.deepEqual([await countOn(1007), await countOn(1008)], [0, 1]);
    assert.ok(await fitsTheScreen(page));
  });

  await test.test("a long time away brings back only ten", async () => {
    await page.goto(`${home}where-to-start.html`);
    const count = await page.locator(".choices").count();
    for (let index = 0; index < count; index += 1) await choose(page, index, "correct");
    await review(page, reviewPage);
    assert.equal(await countOn(2000), 10);
  });
});

it("takes a question in Where to start for its chapter's own", async (test) => {
  const { page, home } = await openBook(test);
  const start = `${home}where-to-start.html`;
  await page.goto(start);
  const count = await page.locator(".choices").count();
  assert.ok(count >= 12);
  for (let index = 0; index < count; index += 1) await choose(page, index, "mistaken");

  await test.test("each that is missed comes back once, under its chapter", async () => {
    const found = await review(page, `${home}review.html`);
    assert.equal(found.count, count);
    assert.match(found.status, new RegExp(`answered ${count} of .* are ${count} to try again`));
    assert.equal(await page.locator("main h2 a[href='where-to-start.html']").count(), 0);
    await follow(page, () => page.locator("main h2 a").first().click());
    assert.equal(await page.locator(".choices .mistaken[open]").count(), 1);
  });

  await test.test("on paper, the answers come after all of them", async () => {
    await page.goto(start);
    await page.emulateMedia({ media: "print" });
    const [questions, answers] = (await page.locator("main").innerText()).split("\nAnswers\n");
    assert.doesNotMatch(questions, /^(Right|Not quite)\. /m);
    assert.equal(answers.match(/^Right\. /gm)?.length, count);
  });
});

it("keeps the answers in the course, whatever the port", async (test) => {
  const { page, home, file, rendered, answers } = await openBook(test);
  // A book without a server stores them as every earlier one did.
  await page.goto(file("05-ownership.html"));
  await choose(page, 0, "mistaken");
  const stored = await page.evaluate(() => Object.entries(localStorage));
  await page.goto(`${home}toc.html`);
  await page.evaluate((items) => items.forEach(([name, value]) => localStorage.setItem(name, value)), stored);

  await page.goto(`${home}05-ownership.html`);
  await page.locator(".choices .mistaken[open]").waitFor();
  const isHandedOver = () => !Object.keys(localStorage).join().includes("ludus-answer");
  await choose(page, 1, "mistaken");
  await page.waitForFunction(isHandedOver);

  await page.goto(await serve(test, "ludus-book", ["book", "--no-open", "--into", rendered, "--answers", answers]));
  assert.notEqual(page.url(), home);
  assert.equal((await review(page, `${page.url()}review.html`)).count, 2);
});
