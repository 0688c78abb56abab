// What the book's search finds, and what it keeps back.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { chooseTheme, fitsTheScreen, follow, openBook } from "./harness.mjs";

/** @type {[string, RegExp, RegExp][]} A query, the page that teaches it, and the teaching. */
const TAUGHT = [
  ["mutable reference", /^05-/, /&mut/],
  ["&mut", /^05-/, /&mut [^]*change/],
  ["read input", /^03b-/, /read_line/],
  ["E0502", /^08-/, /error\[E0502\]/],
  ["error[E0502]: cannot borrow `moves` as mutable", /^08-/, /error\[E0502\]/],
  ["if let", /^09-/, /if let[^]*pattern/],
  ["while let", /^(09|17)-/, /while let/],
  ["?", /^07-/, /\?[^]*None/],
  ["&str", /^0[15]-/, /&str[^]*String|String[^]*&str/],
  ["for", /^02-/, /for \w+ in/],
  ["match", /^03-/, /match[^]*arm/],
  ["Option", /^03-/, /Some[^]*None/],
  ["where", /^(17|19a)-/, /where\s+\w+:/],
  ["impl Trait", /^(11|19|22)-/, /impl [A-Z]/],
  ["What is a closure?", /^12-/, /closure/],
  ["hashm", /^13-/, /HashMap::new/],
  ["error[E0282]: type annotations needed", /^05-/, /annotation/],
  ["error[E0631]: type mismatch in closure arguments", /^(12a?|22)-/, /closure/],
  ["ownreship", /^05-/, /owner/],
  ["refrence", /^05-/, /reference/],
  ["clousre", /^12-/, /closure/],
  ["asnyc", /^30-/, /async/],
  ["liftime", /^15a?-/, /lifetime/],
  ["itertor", /^12-/, /iterator/],
  ["thred", /^23-/, /thread/],
  ["enmu", /^04-/, /enum/],
  ["strcut", /^06-/, /struct/],
  ["convert string to number", /^03-/, /parse/],
  ["lambda", /^12-/, /closure/],
];

it("has a search that helps", async (test) => {
  const { page, home, file, rendered } = await openBook(test);
  const bar = page.locator("#mdbook-searchbar");
  const results = page.locator("#mdbook-searchresults li");
  const header = page.locator("#mdbook-searchresults-header");

  /** @type {(address: string) => Promise<void>} */
  const openSearch = async (address) => {
    await page.goto(address);
    await page.keyboard.press("/");
  };
  /** @type {(query: string) => Promise<string[]>} The results' addresses, without `?highlight`. */
  const search = async (query) => {
    await bar.fill(query);
    await header.getByText(`“${query}”`).waitFor();
    return results.evaluateAll((all) =>
      all.map((one) => one.querySelector("a")?.getAttribute("href")?.replace(/\?[^#]*/, "") ?? ""),
    );
  };
  /** @type {(name: string) => string} */
  const html = (name) => readFileSync(join(rendered, name), "utf8");
  /** @type {(name: string, selector: string) => Promise<{ text: string, link: string }[]>} */
  const select = (name, selector) =>
    page.evaluate(
      ([text, wanted]) => {
        const parsed = new DOMParser().parseFromString(text, "text/html");
        return Array.from(parsed.querySelectorAll(wanted), (one) => ({
          text: (one.textContent ?? "").replace(/\s+/g, " ").trim(),
          link: one.closest("tr")?.querySelector("a")?.getAttribute("href") ?? "",
        }));
      },
      [html(name), selector],
    );
  /** @type {(address: string) => Promise<string>} From that heading to the next. */
  const sectionAt = async (address) => {
    const [name, id] = address.split("#");
    const start = id ? `[id="${id}"]` : "main > h1";
    const parts = await select(name, `${start} ~ :not(h2, h3, ${start} ~ :is(h2, h3) ~ *)`);
    return parts.map(({ text }) => text).join(" ");
  };

  for (const [where, start] of [["served", home], ["in plain files", file("index.html")]]) {
    await test.test(`the first three results have the section that teaches, ${where}`, async () => {
      await openSearch(start);
      const faults = [];
      for (const [query, chapter, teaching] of TAUGHT) {
        const first = (await search(query)).slice(0, 3);
        const texts = await Promise.all(first.filter((one) => chapter.test(one)).map(sectionAt));
        if (!texts.some((text) => teaching.test(text))) faults.push(`${query}: ${first}`);
      }
      assert.deepEqual(faults, []);
    });
  }

  await test.test("each term and error code leads where its row does", async () => {
    await openSearch(home);
    const column = "table:first-of-type td:first-child";
    const rows = await Promise.all(["glossary.html", "errors.html"].map((n) => select(n, column)));
    const linked = rows.flat().filter(({ link }) => link !== "" && !link.startsWith("http"));
    assert.ok(linked.length > 100);
    const faults = [];
    for (const { text, link } of linked) {
      for (const name of text.split(/, or |, /)) {
        const first = (await search(name)).slice(0, 3);
        if (!first.some((one) => one.startsWith(link))) faults.push(`${name}: ${first}`);
      }
    }
    assert.deepEqual(faults, []);
  });

  await test.test("the index has real addresses, and no solution or question", async () => {
    /** @type {{ address: string, passages: string[] }[]} */
    const sections = await page.evaluate("readBook().then((book) => indexBook(book).sections)");
    const lost = sections.filter(({ address }) => {
      const [name, id] = address.split("#");
      return id !== undefined && !html(name).includes(` id="${id}"`);
    });
    assert.deepEqual(lost, []);

    // A solution may repeat a line of its chapter, but not a long passage.
    const secret = "li > input ~ blockquote > p, #the-solution ~ details :is(p, pre > code)";
    for (const name of readdirSync(rendered).filter((one) => /^\d\d[a-z]?-.*html$/.test(one))) {
      const own = sections.filter(({ address }) => address.startsWith(name));
      const indexed = new Set(own.flatMap(({ passages }) => passages));
      assert.ok(indexed.size > 10, name);
      const secrets = (await select(name, secret)).filter(({ text }) => text.length > 40);
      const leaked = secrets.filter(({ text }) => indexed.has(text));
      assert.deepEqual(leaked, [], name);
    }
    const stock = readdirSync(rendered).find((name) => name.startsWith("searchindex"));
    assert.doesNotMatch(html(stock ?? ""), /\.html/);
  });

  await test.test("the name of an exercise finds the exercise, and not its answer", async () => {
    const found = await search("is_full");
    assert.match(await results.first().innerText(), /is_full/);
    assert.deepEqual(found.filter((one) => /#(the-solution|questions)/.test(one)), []);
    const solution = readFileSync("solutions/01-types/drills/signature.rs", "utf8");
    const answer = /fn is_full.*/.exec(solution);
    assert.ok(answer && !(await results.allInnerTexts()).join().includes(answer[0]));
  });

  await test.test("a code that the book lacks names the command that explains it", async () => {
    for (const query of ["error[E0631]: type mismatch in closure arguments", "e0631"]) {
      await search(query);
      assert.match(await header.innerText(), /rustc --explain E0631$/);
    }
    await search("clousre");
    assert.match(await header.innerText(), /read as “closure”/);
  });

  await test.test("what a chapter folds away stays folded", async () => {
    for (const [query, secret] of [["alpha_beta", "fn best_move"], ["lost column even", "lost position, every"]]) {
      await search(query);
      assert.ok(!(await results.allInnerTexts()).join().includes(secret), query);
    }
    /** @type {string} */
    const all = await page.evaluate("readBook().then((book) => JSON.stringify(indexBook(book).sections))");
    assert.doesNotMatch(all, /Charles Bouton published|pub fn best_move/);
  });

  await test.test("its header can be read in the dark", async () => {
    await search("zzzyx");
    await chooseTheme(page, "coal");
    const colours = await header.evaluate((it) => [it, document.body].map((one) => getComputedStyle(one).color));
    assert.equal(colours[0], colours[1]);
  });

  await test.test("what is typed and what is found stay text, and fit a phone", async () => {
    await search("Vec<usize>");
    assert.match(await results.first().innerText(), /Vec<usize>/);
    assert.ok(await fitsTheScreen(page));
    await search("<b id=typed>(*[\\");
    assert.equal(await page.locator("#typed").count(), 0);
    assert.deepEqual(await search("zzzyx"), []);
    assert.match(await header.innerText(), /^No results/);
  });

  await test.test("the keyboard chooses a result, and Back returns to them", async () => {
    await openSearch(`${home}glossary.html`);
    await bar.pressSequentially("&mut");
    const found = await search("&mut");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) {
      await page.keyboard.press(key);
    }
    await follow(page, () => page.keyboard.press("Enter"));
    assert.equal(page.url().replace(/\?[^#]*/, ""), home + found[1]);
    await page.goBack();
    await page.reload();
    await header.getByText("“&mut”").waitFor();
    await follow(page, () => bar.press("Enter"));
    assert.equal(page.url().replace(/\?[^#]*/, ""), home + found[0]);
  });

  await test.test("it says so if the book cannot be read, and tries again", async () => {
    await page.route("**/print.html", (route) => route.abort());
    await openSearch(home);
    await bar.fill("trait");
    await header.getByText("could not be loaded").waitFor();
    await page.unrouteAll();
    assert.notDeepEqual(await search("traits"), []);
  });
});
