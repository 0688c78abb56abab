// The marks in the book's contents, from the real runner in a real course.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { built, openBook, temporaryFolder } from "./harness.mjs";

it("shows in the contents what is solved, skipped and begun", async (test) => {
  const course = join(temporaryFolder(test), "course");
  execFileSync(built("ludus"), ["init", course]);
  for (const part of ["01-types/src", "01-types/drills"]) {
    cpSync(join(course, "solutions", part), join(course, "lessons", part), { recursive: true });
  }
  execFileSync(built("ludus"), ["skip", "2"], { cwd: course });
  execFileSync(built("ludus"), ["skip", "5b"], { cwd: course });
  appendFileSync(join(course, "lessons/03-input-loop/src/lib.rs"), "\npub fn begun() {}\n");

  const { page } = await openBook(test, [join(course, "book"), "--runner", built("ludus")]);
  const marked = page.locator(".chapter a:has(.lesson-state)");
  // The first answer waits for the checks to be built.
  await marked.first().waitFor({ state: "attached", timeout: 300_000 });
  const marks = await marked.evaluateAll((links) =>
    links.map((link) => `${link.getAttribute("href")} ${link.lastChild?.textContent}`),
  );
  assert.deepEqual(marks, [
    "01-types.html ✓ solved",
    "02-loops.html skipped",
    "03-input-loop.html begun",
    "05b-guess.html skipped",
  ]);

  execFileSync(built("ludus"), ["skip", "3"], { cwd: course });
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await page.locator("a[href='03-input-loop.html'] .skipped").waitFor({ state: "attached" });
  assert.equal(await page.locator(".lesson-state").count(), 4);
});
