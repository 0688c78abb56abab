// Whole games in a real browser. Build the games first: cargo build --workspace

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fitsTheScreen, follow, open } from "./harness.mjs";

/** @type {(page: import("playwright-core").Page) => Promise<string>} */
const status = (page) => page.locator(".status").innerText();

describe("the games in a browser", { concurrency: 2 }, () => {
  it("plays a whole game of Othello against the computer", async (test) => {
    const name = "<b>Zoë</b> & co";
    const page = await open(test, "othello", ["play", "--web", "--black-name", name]);
    assert.equal(await status(page), `${name} to move.`);
    assert.ok(await fitsTheScreen(page));

    const myTurnOrTheEnd = page.locator(".legal, a:text('Play again')").first();
    await page.locator("#f5").click();
    await page.waitForURL(/moves=f5f4$/);
    await page.goBack();
    await page.waitForURL(/moves=$/);

    // The first link is the first legal square, so this is the game of `first` against `greedy`.
    while ((await page.locator(".legal").count()) > 0) {
      await follow(page, () => myTurnOrTheEnd.click());
      await myTurnOrTheEnd.waitFor();
      await page.waitForLoadState();
    }
    assert.equal(await status(page), "greedy (computer) wins with White.");
    assert.deepEqual(await page.locator(".side b").allInnerTexts(), ["23", "41"]);
  });

  it("plays a whole game of Nim, from its form", async (test) => {
    const page = await open(test, "nim", ["--web"]);
    for (const [heap, size] of ["20", "4", "5"].entries()) {
      await page.getByLabel(`Heap ${heap + 1}`).fill(size);
    }
    await page.getByLabel("The computer is").selectOption("perfect");
    await follow(page, () => page.getByRole("button", { name: "Start" }).click());
    assert.ok(await fitsTheScreen(page));

    const stones = page.locator("a.stone");
    const start = page.url();
    await follow(page, () => stones.nth(2).click());
    assert.match(page.url(), /\?P0=-1&P1=2&P2=4&P3=5&computer=perfect$/);
    assert.equal(await stones.count(), 0);
    await page.goBack();
    assert.equal(page.url(), start);

    const confirm = page.getByRole("button", { name: "Confirm its move" });
    while ((await stones.count()) > 0) {
      await follow(page, () => stones.first().click());
      if ((await confirm.count()) > 0) await follow(page, () => confirm.click());
    }
    assert.equal(await status(page), "You took the last stone. You lose.");
  });

  it("plays Nim by keyboard", async (test) => {
    const page = await open(test, "nim", ["play", "2", "--web"]);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await follow(page, () => page.keyboard.press("Enter"));
    await page.locator("button:focus").waitFor();
    await follow(page, () => page.keyboard.press("Enter"));
    assert.match(await status(page), /You win!/);
  });

  it("lets two people play Othello, by keyboard and through a pass", async (test) => {
    const page = await open(test, "othello", ["--web", "--white", "human"]);
    await page.keyboard.press("Tab");
    await follow(page, () => page.keyboard.press("Enter"));
    for (const square of ["c3", "b3", "b2", "f5", "a3", "a1", "c1"]) {
      await follow(page, () => page.locator(`#${square}`).click());
    }
    assert.equal(await status(page), "Black has no move, and passes. White to move.");
    assert.equal(await page.locator("#c1 .last").count(), 1);
  });

  it("ignores a click on the computer's turn", async (test) => {
    const page = await open(test, "othello", ["--web", "--white", "first"]);
    // Without its refresh, the computer's page stays for as long as the test needs.
    await page.route(/moves=f5$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace("refresh", "") });
    });
    await follow(page, () => page.locator("#f5").click());
    await page.locator("#d6").click();
    await follow(page, () => page.getByRole("link", { name: "Continue" }).click());
    assert.match(page.url(), /moves=f5f4$/);
  });
});
