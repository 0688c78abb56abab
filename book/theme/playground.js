// @ts-check
"use strict";

// A book that has no server of its own can still run an example, on the Rust Playground.

/** @import { Outcome, Program } from "./shared.js" */

const PLAYGROUND = "https://play.rust-lang.org/execute";
const ALWAYS_THERE = /^(?:std|core|crate|self|super|str|char|bool|[iuf](?:\d+|size))$/;

/**
 * @param {string} code
 * @returns {boolean} Whether it names no crate but std, and reads nothing that a person types.
 */
function suitsPlayground(code) {
  const own = (code.match(/\buse std::[^;]*|\bmod \w+/g) ?? []).join(" ").split(/\W+/);
  const starts = code.match(/(?<![\w:.])[a-z]\w*(?=::[^<])/g) ?? [];
  const isHere = starts.every((name) => ALWAYS_THERE.test(name) || own.includes(name));
  return isHere && !code.includes("stdin");
}

/**
 * @param {Program} program
 * @returns {Promise<Outcome>}
 */
async function askPlayground({ code, test }) {
  const request = { channel: "stable", mode: "debug", edition: "2024", crateType: "bin" };
  const response = await fetch(PLAYGROUND, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...request, tests: test, code }),
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(30_000),
  }).catch(() => {
    throw new Error("The Playground did not reply. Are you online?");
  });
  const { stdout, stderr, error } = await response.json().catch(() => ({}));
  if (typeof stderr !== "string") {
    throw new Error(`The Playground could not run it: ${error ?? `status ${response.status}`}`);
  }
  // Cargo's words and the program's errors come as one text.
  const [built, ran] = stderr.split(/^ *Running .*\n/m);
  const compiler = built.replace(/^ *(?:Compiling|Finished) .*\n/gm, "");
  return { compiler, printed: ran === undefined ? undefined : stdout + ran };
}

window.suitsPlayground = suitsPlayground;
window.askPlayground = askPlayground;
