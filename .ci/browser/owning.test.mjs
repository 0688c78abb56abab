// The ownership steppers, in their chapters: a refused program, and then its repair.

import assert from "node:assert/strict";
import { it } from "node:test";
import { chooseTheme, fitsTheScreen, openBook } from "./harness.mjs";
import { findFaint, findIllegible } from "./measures.mjs";

const CHAPTERS = [
  {
    name: "05-ownership",
    code: "E0382",
    reason: /player, in main: moved\. May it be read, written or moved\? no: its value has moved/,
    output: "Mika plays Black",
  },
  {
    name: "08-borrowing",
    code: "E0502",
    reason: /history, in main: Vec, length 2, [^.]*\. May it be read\? yes\. [^.]*no: borrowed/,
    output: "Black played 19",
  },
  {
    name: "15a-lifetimes",
    code: "E0597",
    reason: /typed, in main: String, length 5, .* May it be moved\? no: borrowed/,
    output: "Black played d3",
  },
];

/**
 * Goes from the first frame to the last with the keyboard.
 * @param {import("playwright-core").Locator} stepper
 * @returns {Promise<{ caption: string, facts: string }[]>} What a screen reader finds in each.
 */
async function stepThrough(stepper) {
  const count = await stepper.locator("figure").count();
  const forward = stepper.getByRole("button", { name: "Forward" });
  const frames = [];
  const heights = new Set();
  for (let number = 1; number <= count; number += 1) {
    assert.equal(await stepper.locator(".controls span").innerText(), `${number} of ${count}`);
    // Each of these fails if it finds more than one frame.
    const caption = await stepper.locator("figcaption:visible").innerText();
    const facts = (await stepper.getByRole("img").getAttribute("aria-label")) ?? "";
    assert.match(facts, /At line \d+: .*(Variable \w+|No variables)/);
    frames.push({ caption, facts });
    heights.add(Math.round((await stepper.boundingBox())?.height ?? 0));
    await forward.press("ArrowRight");
  }
  assert.ok(await forward.isDisabled());
  assert.match(frames[0].facts, /^The program, line by line\. .*fn main\(\)/);
  assert.equal(new Set(frames.map((frame) => frame.caption)).size, count);
  assert.equal(heights.size, 1);
  // The buttons, the picture and the caption can be seen together, below the menu bar.
  assert.ok([...heights][0] <= 590, `it is ${[...heights][0]} pixels high`);
  return frames;
}

it("has ownership steppers", async (test) => {
  const { page, file } = await openBook(test);
  const refused = page.getByRole("group", { name: "The refused program" });
  const repair = page.getByRole("group", { name: "The repair" });

  for (const { name, code, reason, output } of CHAPTERS) {
    await test.test(`${name} steps to ${code}, and then through the repair`, async () => {
      await page.emulateMedia({ media: "screen", reducedMotion: "reduce" });
      await page.goto(file(`${name}.html`));
      assert.ok(await fitsTheScreen(page));
      assert.deepEqual(await page.evaluate(findIllegible), []);

      const attempt = await stepThrough(refused);
      const refusals = attempt.filter(({ caption }) => caption.startsWith("Refused"));
      assert.equal(refusals.length, 1);
      assert.ok(refusals[0].caption.startsWith(`Refused: error ${code}.`));
      assert.match(refusals[0].facts, reason);

      // The repair is still at its first frame, and the keys have not turned the page.
      const captions = (await stepThrough(repair)).map((frame) => frame.caption).join("\n");
      assert.ok(captions.includes(`prints ${output}.`));
      assert.doesNotMatch(captions, /Refused/);
      assert.equal(page.url(), file(`${name}.html`));
    });

    await test.test(`${name} has every frame on paper, in dark ink`, async () => {
      await page.goto(file(`${name}.html`));
      await chooseTheme(page, "navy");
      await page.emulateMedia({ media: "print" });
      assert.deepEqual(await page.evaluate(findFaint), []);
      for (const stepper of [refused, repair]) {
        const shown = await stepper.locator("figure:visible").count();
        assert.ok(shown >= 4);
        assert.equal(shown, await stepper.locator("figure").count());
      }
    });
  }
});
