// @ts-check
"use strict";

// Run, Edit and Reset, below each listing that is a whole program.

/** @import { Outcome, Program } from "./shared.js" */

const AGREED_ITEM = "ludus-playground";
// These may have a `main`, and still need other files.
const EXCERPT = ".excerpt, #the-solution ~ details";
const PATIENCE_MS = 1500;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @returns {HTMLButtonElement}
 */
function makeButton(label, action) {
  const button = make("button", label.toLowerCase().replaceAll(" ", "-"), label);
  button.addEventListener("click", action);
  return button;
}

/**
 * @param {string} words What is between backticks is code.
 * @returns {HTMLElement}
 */
function makeRemark(words) {
  const pieces = words.split("`").map((piece, at) => (at % 2 ? make("kbd", "", piece) : piece));
  return make("p", "", ...pieces);
}

/**
 * @param {Outcome} outcome
 * @returns {HTMLElement[]}
 */
function describeOutcome({ compiler, note, printed, ending }) {
  const pieces = compiler.trimEnd().split(/^((?:error|warning)\b.*)$/m);
  const said = pieces.map((piece, at) => (at % 2 ? make("b", piece.slice(0, 5), piece) : piece));
  return [
    note && makeRemark(note),
    compiler && make("samp", "compiler", ...said),
    printed && make("samp", "printed", printed),
    (ending || printed === "") && makeRemark(ending ?? "It ran, and printed nothing."),
  ].flatMap((part) => part || []);
}

/** A listing, with its buttons and what its last run gave. */
class Bench {
  /**
   * @param {Element} code
   * @param {string} whole The program. That of a question has a `main` round its listing.
   */
  constructor(code, whole) {
    this.code = code;
    this.whole = whole;
    this.original = { html: code.innerHTML, className: code.className };
    this.item = `ludus-example ${fingerprint(whole)}`;
    /** @type {HTMLTextAreaElement | undefined} */
    this.editor = undefined;
    /** So that a slow run cannot show its result after a later one. */
    this.runs = 0;

    this.input = Object.assign(make("textarea", ""), { rows: 2, spellcheck: false });
    this.args = Object.assign(make("input", ""), { spellcheck: false, autocapitalize: "off" });
    this.fields = [
      make("label", "input", "What you would type, a line for each answer", this.input),
      make("label", "args", "Its arguments", this.args),
    ];
    this.test = makeButton("Run its tests", () => this.run(true));
    this.reset = makeButton("Reset", () => this.restore());
    this.result = Object.assign(make("div", "result"), { role: "status" });
    const run = makeButton("Run", () => this.run(false));
    const edit = makeButton("Edit", () => this.edit().focus({ preventScroll: true }));
    const buttons = make("div", "row", run, edit, this.reset, this.test);
    code.parentElement?.append(make("div", "bench", ...this.fields, buttons, this.result));
    code.parentElement?.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run(false);
    });

    const edited = withStorage("sessionStorage", (storage) => storage.getItem(this.item));
    if (edited) this.edit(edited);
    this.fit();
  }

  /** @returns {string} */
  text() {
    return this.editor ? `${this.editor.value}\n` : this.whole;
  }

  /** @returns {void} Offers what the code has a use for. */
  fit() {
    const text = this.text();
    this.fields[0].hidden = !isServed || !/stdin|Console::(?!scripted)/.test(text);
    this.fields[1].hidden = !isServed || !/\bargs(_os)?\(|::parse\(\)/.test(text);
    this.test.hidden = !/#\[(tokio::)?test\b/.test(text);
    this.reset.ariaDisabled = String(!this.editor && !this.result.hasChildNodes());
  }

  /**
   * @param {string} [text]
   * @returns {HTMLTextAreaElement}
   */
  edit(text = this.whole) {
    if (this.editor) return this.editor;
    // It may soon compile.
    this.code.classList.remove("compile_fail");
    colourCode(this.code, text);
    this.editor = addEditor(this.code, () => {
      withStorage("sessionStorage", (storage) => storage.setItem(this.item, this.text()));
      this.fit();
    });
    this.fit();
    return this.editor;
  }

  /** @returns {void} */
  restore() {
    this.editor?.remove();
    [this.editor, this.runs] = [undefined, this.runs + 1];
    Object.assign(this.code, { innerHTML: this.original.html, className: this.original.className });
    withStorage("sessionStorage", (storage) => storage.removeItem(this.item));
    this.show();
  }

  /**
   * @param {HTMLElement[]} parts
   * @returns {void}
   */
  show(...parts) {
    this.result.replaceChildren(...parts);
    this.result.ariaBusy = "false";
    this.fit();
  }

  /**
   * @param {boolean} test
   * @returns {void}
   */
  run(test) {
    const input = this.input.value.replace(/[^\n]$/, "$&\n");
    const program = { code: this.text(), input, args: this.args.value, test };
    if (isServed) {
      const request = { method: "POST", body: JSON.stringify(program) };
      this.wait(askServer("run", request).then((response) => response.json()));
    } else if (!suitsPlayground(program.code)) {
      const why = "This one needs a crate, or a keyboard.";
      this.show(makeRemark(`${why} It runs in the book that \`cargo run -- book\` opens.`));
    } else if (withStorage("sessionStorage", (storage) => storage.getItem(AGREED_ITEM))) {
      this.wait(askPlayground(program));
    } else {
      const send = makeButton("Send it", () => {
        withStorage("sessionStorage", (storage) => storage.setItem(AGREED_ITEM, "yes"));
        this.wait(askPlayground({ ...program, code: this.text() }));
      });
      const words =
        "To run here, this code must be sent to the Rust Playground, at play.rust-lang.org. " +
        "Nothing has been sent yet. If you agree, you will not be asked again in this tab.";
      this.show(makeRemark(words), send);
      send.focus();
    }
  }

  /**
   * @param {Promise<Outcome>} coming
   * @returns {Promise<void>}
   */
  async wait(coming) {
    const run = (this.runs += 1);
    // The compiler counts lines from the start of `main`.
    if (!this.editor) colourCode(this.code, this.whole);
    // The last result stays for now, so that the page does not shake at every run.
    if (!this.result.querySelector("samp")) this.show(makeRemark("Running…"));
    this.result.ariaBusy = "true";
    const slow = makeRemark("Still working. The first example that needs a crate must build it.");
    const timer = setTimeout(() => run === this.runs && this.result.replaceChildren(slow), PATIENCE_MS);
    const parts = await coming.then(describeOutcome, (error) => [makeRemark(error.message)]);
    clearTimeout(timer);
    if (run === this.runs) this.show(...parts);
  }
}

/**
 * Gives a bench to each whole program among some parts of a page, unless it has one.
 * @param {Element[]} parts
 * @returns {void}
 */
function offerToRun(parts) {
  for (const code of parts.flatMap((part) => [...part.querySelectorAll("code.language-rust")])) {
    const text = code.textContent ?? "";
    if (code.parentElement?.querySelector(".bench")) continue;
    if (code.classList.contains("question")) {
      void new Bench(code, `fn main() {\n${text.replace(/^(?=.)/gm, "    ")}}\n`);
    } else if (/^(async )?fn main\(/m.test(text) && !code.closest(EXCERPT)) {
      void new Bench(code, text);
    }
  }
}

window.offerToRun = offerToRun;
