// The book as a static host serves it: under a sub-path, with its 404 page for any other address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { built, follow, newPage, temporaryFolder } from "./harness.mjs";

const HOME = "https://pages.test/ludus/";

it("can be published under a sub-path", async (test) => {
  const rendered = temporaryFolder(test);
  const env = { ...process.env, MDBOOK_OUTPUT__HTML__SITE_URL: new URL(HOME).pathname };
  execFileSync(built("ludus-book"), ["book", "--build", "--into", rendered], { env });

  const page = await newPage(test, { viewport: { width: 1280, height: 800 } });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // This stands in for the host, so no request leaves the browser.
  await page.route("**", (route) => {
    const [address] = route.request().url().split("?");
    const path = join(rendered, address.slice(HOME.length) || "index.html");
    if (address.startsWith(HOME) && existsSync(path)) return route.fulfill({ path });
    faults.push(address);
    return route.fulfill({ status: 404, path: join(rendered, "404.html") });
  });

  await test.test("no page leads out of it by accident", async () => {
    await page.goto(`${HOME}print.html`);
    const links = await page.evaluate(() => Array.from(document.links, (link) => link.href));
    const strays = links.filter((link) => link.includes("pages.test") && !link.startsWith(HOME));
    assert.deepEqual([...faults, ...strays], []);
  });

  await test.test("a chapter shows a picture where the game would be", async () => {
    await page.goto(`${HOME}10-traits.html`);
    assert.ok(await page.locator(".playable img").first().isVisible());
    assert.equal(await page.locator(".playable iframe").count(), 0);
    assert.deepEqual(faults, []);
  });

  await test.test("the 404 page has working links, contents and search at any depth", async () => {
    const missing = `${HOME}no/such/page.html`;
    /** @type {[string, () => Promise<unknown>][]} */
    const ways = [
      ["welcome.html", () => page.locator("main").getByRole("link", { name: "welcome" }).click()],
      ["02-loops.html", () => page.locator('.chapter a[href$="02-loops.html"]').click()],
      [
        "08-borrowing.html",
        async () => {
          await page.keyboard.press("/");
          await page.locator("#mdbook-searchbar").fill("E0502");
          await page.locator("#mdbook-searchresults a").first().click();
        },
      ],
    ];
    for (const [name, go] of ways) {
      await page.goto(missing);
      assert.equal(await page.locator("main h1").innerText(), "This page is not in the book");
      await follow(page, go);
      assert.ok(page.url().startsWith(HOME + name), page.url());
    }
    assert.deepEqual(new Set(faults), new Set([missing]));
  });
  // The last page may still be asking for files, and their folder is about to go.
  await page.close();
});
