// The book as a codespace forwards it: from `ludus book`, but under another name.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { it } from "node:test";
import { newPage, serve, temporaryFolder } from "./harness.mjs";

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

it("has its examples, its games and its marks behind a forwarded port", async (test) => {
  const port = await freePort();
  const args = ["book", "--no-open", "--into", temporaryFolder(test), "--answers", temporaryFolder(test)];
  const codespace = { CODESPACE_NAME: "ludus", GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN: "app.github.dev" };
  const [printed, home] = [await serve(test, "ludus-book", args, port, codespace), `http://127.0.0.1:${port}`];
  assert.ok(printed.startsWith(`https://ludus-${port}.app.github.dev/#key=`));
  // With a proxy, the browser does not even look the name up.
  const page = await newPage(test, { proxy: { server: home } });
  // This stands in for the forwarding, so no request leaves this computer.
  await page.route("**", async (route) => {
    const { pathname, search } = new URL(route.request().url());
    if (pathname === "/progress.json") {
      return route.fulfill({ json: { lessons: [{ id: "01-types", state: "solved" }] } });
    }
    const answer = await fetch(new URL(pathname + search, home), {
      method: route.request().method(),
      headers: route.request().headers(),
      body: route.request().postData(),
    });
    const body = Buffer.from(await answer.arrayBuffer());
    const headers = Object.fromEntries(answer.headers);
    return route.fulfill({ status: answer.status, headers, body });
  });

  await page.goto(printed.replace("#", "10-traits.html#"));
  await page.locator(".bench .run").first().click();
  await page.locator(".result samp").first().waitFor({ timeout: 300_000 });
  const game = page.frameLocator(".playable iframe");
  await game.locator("#f5 a").click();
  await game.locator("#f5 .disc").waitFor();
  await page.locator("a[href='01-types.html'] .solved").waitFor({ state: "attached" });
  // The game may still be asking for pages, and the server is about to go.
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
