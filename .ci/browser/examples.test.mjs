// Run, Edit and Reset, in the book as `ludus book` serves it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { chooseTheme, fitsTheScreen, openBook } from "./harness.mjs";
import { findFaint } from "./measures.mjs";

/** @typedef {import("playwright-core").Locator} Locator */

const FIRST_BUILD = { timeout: 300_000 };

/** @type {(example: Locator, name?: string) => Promise<string>} */
async function run(example, name = "Run") {
  await example.getByRole("button", { name, exact: true }).click();
  return example.locator(".result[aria-busy=false]").innerText(FIRST_BUILD);
}

/** @type {(example: Locator, code: string) => Promise<string>} */
async function runInstead(example, code) {
  await example.getByRole("button", { name: "Edit" }).click();
  await example.locator(".editor").fill(code);
  return run(example);
}

it("runs an example where it stands", async (test) => {
  const lessons = () => execFileSync("git", ["status", "--porcelain", "lessons"], { encoding: "utf8" });
  const before = lessons();
  const { page, home } = await openBook(test);
  await page.goto(`${home}01-types.html`);
  const first = page.locator("pre:has(.bench)").first();
  const original = await first.locator("code").innerHTML();

  await test.test("an edit is run, outlives a reload, and goes at a reset", async () => {
    await first.getByRole("button", { name: "Edit" }).click();
    await page.keyboard.press("Control+a");
    await page.keyboard.type('fn main() {\nprintln!("<b>{}</b>", 6 * 7);}');
    assert.match(await first.locator("code").innerText(), /^fn main\(\) \{\n {4}println/);
    await page.keyboard.press("Control+Enter");
    assert.equal(await first.locator(".printed").innerText(FIRST_BUILD), "<b>42</b>\n");
    await page.reload();
    assert.match(await run(first), /42/);
    await first.getByRole("button", { name: "Reset" }).click();
    await page.reload();
    assert.equal(await first.locator("code").innerHTML(), original);
  });

  await test.test("warnings, errors and notes on habits are shown, and can be read", async () => {
    const warned = await runInstead(first, "fn main() { let unused = 1; }");
    assert.match(warned, /^warning: unused variable: `unused`\n --> src\/main.rs:1:17[^]*printed nothing/);
    const unclosed = await runInstead(first, "fn main() {");
    assert.match(unclosed, /unclosed delimiter/);
    assert.doesNotMatch(unclosed, /alloc/);
    const habit = await runInstead(first, "fn main() { let yes = True; }");
    assert.match(habit, /small letters[^]*error\[E0425\]/);
    assert.ok(await fitsTheScreen(page));
    for (const theme of ["navy", "light"]) {
      await chooseTheme(page, theme);
      await page.waitForFunction(() => document.getAnimations().length === 0);
      assert.deepEqual(await page.evaluate(findFaint), []);
    }
  });

  await test.test("time, memory and output have their limits", async () => {
    assert.match(await runInstead(first, "fn main() { loop {} }"), /stopped after 5 seconds/);
    const hog = "fn main() { std::hint::black_box(vec![1u8; 300 << 20]); }";
    assert.match(await runInstead(first, hog), /more than 256 MB/);
    const flood = await runInstead(first, 'fn main() { loop { println!("again") } }');
    assert.ok(flood.length < 2000 && flood.includes("printed 1 MB"), flood);
  });

  await test.test("a program gets its input and its arguments, and writes far from lessons/", async () => {
    await runInstead(
      first,
      `fn main() {
        let lines = Vec::from_iter(std::io::stdin().lines().map(Result::unwrap));
        println!("{lines:?} {:?}", Vec::from_iter(std::env::args().skip(1)));
        std::fs::File::create_new("score").unwrap();
      }`,
    );
    await first.getByLabel("What you would type").fill("d3\nZoë");
    await first.getByLabel("Its arguments").fill("--name 'a b'");
    assert.equal((await run(first)).trim(), '["d3", "Zoë"] ["--name", "a b"]');
    assert.equal(lessons(), before);
  });

  await test.test("an example's tests can be run", async () => {
    await page.goto(`${home}04-turns.html`);
    const tested = page.locator("pre:has(.bench)", { hasText: "#[test]" }).first();
    assert.match(await run(tested, "Run its tests"), /test result: ok. [1-9]/);
  });

  await test.test("a question's code runs once it is answered", async () => {
    const question = page.locator("pre:has(> .question)").first();
    assert.equal(await question.getByRole("button", { name: "Run" }).count(), 0);
    await page.locator("pre:has(> .question) + .choices summary").first().click();
    assert.notEqual(await run(question), "");
    assert.match(await question.locator("code").innerText(), /^fn main/);
  });
});

it("gives, through Run, what the book prints for every example", async (test) => {
  const { page, home, rendered } = await openBook(test);
  const pages = readdirSync(rendered).filter((name) => /^(?!print|toc|index|where).*\.html$/.test(name));
  /** @type {string[]} */
  const faults = [];
  let [count, written] = [0, 0];
  for (const name of pages) {
    const source = readFileSync(join("book/src", name.replace("html", "md")), "utf8");
    written += source.match(/^```rust.*\n(?!\{\{)/gm)?.length ?? 0;
    await page.goto(home + name);
    const runs = await page.evaluate(async () => {
      for (const list of document.querySelectorAll(".choices")) list.querySelector("summary")?.click();
      const all = [];
      for (const bench of document.querySelectorAll(".bench")) {
        const [listing, result] = [bench.parentElement, bench.querySelector(".result")];
        const code = listing?.querySelector("code");
        const kind = code?.className ?? "";
        bench.querySelector("button")?.click();
        while (result?.ariaBusy !== "false") await new Promise((done) => setTimeout(done, 5));
        const codes = [...document.querySelectorAll("pre:has(> .bench) > code, code.output")];
        const next = code && codes[codes.indexOf(code) + 1];
        const choices = listing?.nextElementSibling;
        all.push({
          kind,
          code: code?.textContent ?? "",
          suitsPlayground: suitsPlayground(code?.textContent ?? ""),
          compiler: result.querySelector(".compiler")?.textContent ?? "",
          printed: result.querySelector(".printed")?.textContent ?? "",
          whole: result.textContent ?? "",
          shown: next?.matches(".output") ? (next.textContent ?? "") : null,
          right: choices?.querySelector(".correct summary")?.textContent?.trim() ?? "",
        });
      }
      return all;
    });
    count += runs.length;
    for (const one of runs.filter((it) => !agrees(it))) {
      faults.push(`${name}:\n${one.code}\ngives:\n${one.whole}`);
    }
    const needsCrate = /\b(tokio|clap|serde|anyhow|thiserror|oorandom|insta|input_loop|cards|turns)::/;
    for (const one of runs.filter((it) => it.suitsPlayground && needsCrate.test(it.code))) {
      faults.push(`${name}: the Playground cannot run\n${one.code}`);
    }
  }
  assert.ok(faults.length === 0, faults.join("\n\n"));
  assert.ok(count >= written && written > 400, `${count} of ${written}`);
});

/**
 * The wording of errors and panics changes between versions of Rust, so that is not compared.
 * @param {{ kind: string, compiler: string, printed: string, whole: string, shown: string | null, right: string }} run
 * @returns {boolean}
 */
function agrees({ kind, compiler, printed, whole, shown, right }) {
  const [isRefused, panics] = [/^error/m.test(compiler), printed.includes("panicked at")];
  if (kind.includes("question")) {
    if (isRefused || panics) return right === (panics ? "It panics." : "It does not compile.");
    return [printed.trim() || "Nothing", `It prints ${printed.trim()}.`].includes(right);
  }
  if (kind.includes("compile_fail")) return compiler.includes(/E\d{4}/.exec(kind)?.[0] ?? "error");
  /** @type {(text: string) => string} */
  const plain = (text) => text.split("thread 'main'")[0].replace(/ +$/gm, "").trim();
  const isAsShown = shown === null || plain(shown) === plain(printed);
  const fails = panics || whole.includes("It ended with exit code");
  return !isRefused && fails === kind.includes("should_panic") && isAsShown;
}
