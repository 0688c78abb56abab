// The book as a static host serves it: under a sub-path, with its 404 page for any other address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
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
    assert.match(await page.locator(".playable").innerText(), /play this .* cargo run -- book/);
    assert.deepEqual(faults, []);
  });

  await test.test("the welcome shows a game being played, unless motion is not wanted", async () => {
    await page.goto(`${HOME}welcome.html`);
    await page.goto(HOME + (await page.locator(".playable img").first().getAttribute("src")));
    const last = page.locator(".later").last();
    assert.ok(await last.isHidden());
    await page.locator(".later").nth(2).waitFor();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await last.waitFor();
  });

  await test.test("Run asks before it sends anything to the Playground", async (part) => {
    /** @type {{ code: string, edition: string }[]} */
    const sent = [];
    const standIn = createServer(async (request, response) => {
      sent.push(JSON.parse(await text(request)));
      const stderr = "   Compiling playground\nwarning: odd\n    Finished `dev`\n     Running `it`\n";
      response.setHeader("Access-Control-Allow-Origin", "*");
      response.end(JSON.stringify({ success: true, stdout: "Hello\n", stderr }));
    }).listen(0, "127.0.0.1");
    part.after(() => standIn.close());
    await once(standIn, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (standIn.address());
    await page.route("https://play.rust-lang.org/execute", async (route) => {
      await route.fulfill({ response: await route.fetch({ url: `http://127.0.0.1:${port}/` }) });
    });

    await page.goto(`${HOME}01-types.html`);
    const examples = page.locator("pre:has(.bench)");
    const run = (example = examples.first()) => example.getByRole("button", { name: "Run", exact: true }).click();
    await run();
    await page.getByText("play.rust-lang.org").waitFor();
    assert.equal(sent.length, 0);
    await page.getByRole("button", { name: "Send it" }).click();
    assert.equal(await page.locator(".printed").innerText(), "Hello\n");
    assert.equal(await page.locator(".compiler").innerText(), "warning: odd");
    assert.deepEqual([sent[0].code, sent[0].edition], [await examples.first().locator("code").textContent(), "2024"]);

    await page.goto(`${HOME}30-async-2.html`);
    await run(examples.filter({ hasText: "tokio::" }).first());
    await page.getByText("needs a crate").waitFor();
    assert.deepEqual([sent.length, faults], [1, []]);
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
