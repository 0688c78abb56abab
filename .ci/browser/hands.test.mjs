// The games and the book, as real hands use them: double clicks, reloads, and phones held sideways.

import assert from "node:assert/strict";
import { it } from "node:test";
import { fitsTheScreen, follow, openBook } from "./harness.mjs";

const BEFORE_A_PASS =
  "d3c3f5d2d1f6e6f4g4d6c4f3g7h8b3a2b5e3b4a4a3e1d7c6f7g8a5a6b6g6f2c1b7b8h7b2e2f1g5h6";
const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };

/** @type {(place: import("playwright-core").Locator) => Promise<boolean>} */
const isInView = (place) =>
  place.evaluateAll((all) =>
    all.every((one) => {
      const { top, bottom } = one.getBoundingClientRect();
      return top >= 0 && bottom <= window.innerHeight;
    }),
  );

it("suits real hands", async (test) => {
  const { page, home } = await openBook(test);
  const status = () => page.locator(".status").innerText();
  /** @type {(name: string) => Promise<void>} */
  const press = (name) => follow(page, () => page.getByRole("link", { name }).click());
  const othello = `${home}play/othello?black=human&white=greedy&seed=1&moves=`;

  await test.test("a pass and both answers stay until the person moves", async () => {
    await page.goto(othello + BEFORE_A_PASS);
    await page.locator("#c2").click();
    await page.waitForURL(/c2b1g3$/);
    const told = "Black had to pass, so greedy (computer) played b1 and g3. Black to move.";
    assert.equal(await status(), told);
    assert.equal(await page.locator("#b1 .last, #g3 .last").count(), 2);
    assert.equal(await page.locator("meta[http-equiv=refresh]").count(), 0);
    await press("Undo");
    assert.equal(page.url(), othello + BEFORE_A_PASS);
  });

  await test.test("a reopened game has Undo, and a cut address goes on", async () => {
    await page.goto(`${othello}f5f4c3c`);
    await press("Go on from move 3, c3");
    await page.locator(".legal").first().waitFor();
    assert.doesNotMatch(await page.locator("main").innerText(), /Back/);
    await press("Undo");
    assert.equal(page.url(), `${othello}f5f4`);
  });

  await test.test("every wrong address has a way to start again", async () => {
    for (const game of ["othello/", "nim/"]) {
      assert.equal((await page.goto(`${home}play/${game}`))?.status(), 200);
      await page.goto(`${home}play/${game}a/b`);
      await press("start again");
      assert.equal(page.url(), `${home}play/`);
    }
  });

  await test.test("Othello explains itself, and plays again with the same people", async () => {
    await page.goto(`${home}play/othello`);
    assert.match(await page.locator("[name=white] :checked").innerText(), /greedy \(easy\)/);
    const players = "black=human&black_name=Sam&white=first";
    await page.goto(`${home}play/othello?${players}&moves=d3c3b3d2e1d6d7e3f4`);
    assert.equal(await status(), "Sam wins with Black.");
    await press("Play again");
    await follow(page, () => page.getByRole("button", { name: "Start" }).click());
    assert.ok(page.url().includes(players) && page.url().endsWith("moves="));
    assert.match(await page.locator(".aside").innerText(), /yellow dot/);
  });

  await test.test("the buttons keep still, and New game has a way back", async () => {
    const places = () =>
      page.locator(".controls > *").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    await page.goto(`${othello}f5`);
    const thinking = await places();
    await page.locator(".legal").first().waitFor();
    assert.deepEqual(await places(), thinking);
    for (const game of [`${othello}f5f4`, `${home}play/nim?P0=1&P1=3&P2=2&P3=7&last=wins`]) {
      await page.goto(game);
      await press("New game");
      await press("Back to the game");
      assert.equal(page.url(), game);
    }
  });

  await test.test("every tap on Undo counts", async () => {
    await page.goto(`${home}play/othello?black=human&white=human&seed=0&moves=d3c3b3b2f5a3`);
    const box = await page.getByText("Undo").boundingBox();
    assert.ok(box);
    // Time stands still, so each tap comes as soon as its page is there.
    const tools = await page.context().newCDPSession(page);
    await tools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (let tap = 0; tap < 6; tap += 1) {
      await follow(page, () => page.mouse.click(box.x + 9, box.y + 9));
    }
    await tools.send("Animation.setPlaybackRate", { playbackRate: 1 });
    assert.ok(page.url().endsWith("moves="));
  });

  await test.test("a cut address says so", async () => {
    await page.goto(`${home}play/othello?black=human&white=greedy&seed=`);
    assert.match(await page.locator(".problem").innerText(), /cut short/);
    await press("Start with these players");
  });

  await test.test("Nim with large heaps fits its frame on a phone, with the rule first", async () => {
    await page.setViewportSize(UPRIGHT);
    await page.goto(`${home}12-heaps.html`);
    await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "play/nim?P0=1&P1=15&P2=15&P3=15"));
    await page.waitForFunction(() => {
      const inside = document.querySelector("iframe")?.contentDocument?.documentElement;
      return inside?.querySelectorAll(".stone").length === 45 && inside.scrollHeight <= inside.clientHeight;
    });
    assert.match(await page.frameLocator("iframe").locator("h1 + p").innerText(), /last stone/);
    await page.evaluate(() => sessionStorage.clear());
  });

  await test.test("a game that is in view stays there after a reload, however slowly it comes", async () => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.goto(`${home}10-traits.html`);
    const frame = page.locator("iframe");
    await frame.evaluate((it) => it.scrollIntoView());
    const top = () => frame.evaluate((it) => Math.round(it.getBoundingClientRect().top));
    const before = await top();
    await page.route("**/play/**", (route) => setTimeout(() => route.continue(), 500));
    for (let round = 0; round < 3; round += 1) {
      await page.reload();
      await page.frameLocator("iframe").locator(".legal").first().waitFor();
      assert.ok(Math.abs((await top()) - before) < 5, `${before}, then ${await top()}`);
    }
    await page.unrouteAll();
  });

  for (const screen of [UPRIGHT, SIDEWAYS]) {
    await test.test(`both games fit a phone of ${screen.width}x${screen.height}`, async () => {
      await page.setViewportSize(screen);
      await page.goto(`${othello}${BEFORE_A_PASS}c2b1g3`);
      assert.ok((await isInView(page.locator(".board, .status"))) && (await fitsTheScreen(page)));

      await page.goto(`${home}play/nim?P0=1&P1=3&P2=20&P3=7`);
      const [first, second] = await page
        .locator(".stone")
        .evaluateAll((all) => all.map((stone) => stone.getBoundingClientRect().toJSON()));
      assert.ok(first.width >= 44 && second.left - first.right >= 4);
      assert.ok(await fitsTheScreen(page));
      await page.goto(`${home}play/nim?P0=-1&P1=3&P2=3&P3=20&computer=perfect`);
      assert.ok(await isInView(page.locator(".status, button, .taken")));
    });

    await test.test(`a double click confirms once at ${screen.width}x${screen.height}`, async () => {
      for (const heaps of ["P1=1&P2=0&P3=0", "P1=3&P2=20&P3=7"]) {
        await page.goto(`${home}play/nim?P0=-1&${heaps}`);
        const box = await page.getByRole("button", { name: "Confirm its move" }).boundingBox();
        assert.ok(box);
        await follow(page, () => page.getByRole("button").click());
        const below = await page.evaluate(async ({ x, y, width, height }) => {
          await Promise.all(document.getAnimations().map((animation) => animation.finished));
          return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("a, button");
        }, box);
        assert.equal(below, null);
      }
    });
  }

  const game = page.frameLocator(".playable iframe");
  const chapters = [
    { name: "10-traits", moves: ["#f5 a", "#c3 a"], kept: "#c3 .disc" },
    { name: "12-heaps", moves: ["a.stone", "button"], kept: ".heap:has-text('0 stones')" },
  ];
  for (const { name, moves, kept } of chapters) {
    await test.test(`the game in ${name} fits, outlives a reload, and leaves Back alone`, async () => {
      await page.setViewportSize({ width: 1366, height: 650 });
      await page.goto(`${home}welcome.html`);
      await page.goto(`${home}${name}.html`);
      for (const move of moves) await game.locator(move).first().click();
      await game.locator(kept).first().waitFor();
      await game.locator("a.legal, a.stone").first().waitFor();
      await page.reload();
      await game.locator(kept).first().waitFor();
      await page.waitForFunction(() => {
        const frame = document.querySelector("iframe");
        const inside = frame?.contentDocument?.documentElement;
        return inside && frame.offsetHeight <= 600 && inside.scrollHeight <= inside.clientHeight;
      });
      await page.evaluate(() => history.back());
      await page.waitForURL(/welcome/);
    });
  }

  await test.test("chapter 12's picture numbers the heaps as its game does", async () => {
    const picture = await (await page.request.get(`${home}pictures/heaps.svg`)).text();
    assert.deepEqual(picture.match(/>Heap \d</g), [">Heap 1<", ">Heap 2<", ">Heap 3<"]);
  });

  await test.test("a wide listing shows that it scrolls, and a flick stays in it", async () => {
    await page.setViewportSize(UPRIGHT);
    await page.goto(`${home}09-game.html`);
    const listing = page.locator("pre.more-after > code").first();
    await listing.waitFor();
    const flick = (/** @type {Element} */ target) => {
      for (const [kind, clientX] of Object.entries({ touchstart: 20, touchmove: 300 })) {
        const touches = [{ clientX }];
        target.dispatchEvent(Object.assign(new Event(kind, { bubbles: true }), { touches }));
      }
      return document.documentElement.classList.contains("sidebar-visible");
    };
    assert.equal(await listing.evaluate(flick), false);
    await listing.evaluate((code) => code.scrollTo(code.scrollWidth, 0));
    await page.locator("pre.more-before:not(.more-after)").waitFor();
    assert.equal(await page.locator("main h1").evaluate(flick), true);
  });

  await test.test("Tab reaches a Copy button, and shows it", async () => {
    await page.setViewportSize({ width: 1366, height: 650 });
    await page.goto(`${home}09-game.html`);
    await page.locator("main h1 a").focus();
    const copy = page.locator(".clip-button:focus");
    for (let tabs = 0; tabs < 20 && (await copy.count()) === 0; tabs += 1) {
      await page.keyboard.press("Tab");
    }
    await page.waitForFunction(() => {
      const buttons = document.querySelector(".buttons:has(.clip-button:focus)");
      return buttons && getComputedStyle(buttons).opacity === "1";
    });
  });
});
