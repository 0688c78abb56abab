// The book as a codespace forwards it: from `ludus book`, but under another name.

import { it } from "node:test";
import { newPage, serve, temporaryFolder } from "./harness.mjs";

const FORWARDED = "https://ludus-3000.app.github.dev/";

it("has its games and its marks behind a forwarded port", async (test) => {
  const args = ["book", "--no-open", "--into", temporaryFolder(test)];
  const home = await serve(test, "ludus-book", args);
  // With a proxy, the browser does not even look the name up.
  const page = await newPage(test, { proxy: { server: home } });
  // This stands in for the forwarding, so no request leaves this computer.
  await page.route("**", async (route) => {
    const { pathname, search } = new URL(route.request().url());
    if (pathname === "/progress.json") {
      return route.fulfill({ json: { lessons: [{ id: "01-types", state: "solved" }] } });
    }
    const answer = await fetch(new URL(pathname + search, home));
    const body = Buffer.from(await answer.arrayBuffer());
    const headers = Object.fromEntries(answer.headers);
    return route.fulfill({ status: answer.status, headers, body });
  });

  await page.goto(`${FORWARDED}10-traits.html`);
  const game = page.frameLocator(".playable iframe");
  await game.locator("#f5 a").click();
  await game.locator("#f5 .disc").waitFor();
  await page.locator("a[href='01-types.html'] .solved").waitFor({ state: "attached" });
  // The game may still be asking for pages, and the server is about to go.
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
