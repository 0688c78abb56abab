// @ts-check
"use strict";

// Editing a listing where it stands. A text area with no ink lies over it, and the listing shows
// what is typed, in its colours.

/**
 * @param {Element} code
 * @param {string} text
 * @returns {void}
 */
function colourCode(code, text) {
  code.textContent = text;
  hljs.highlightBlock(code);
}

/**
 * Enter begins a line as far in as the last. Tab is left alone, so that it can leave the editor.
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} editor
 * @returns {void}
 */
function keepIndentation(event, editor) {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
  const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1) ?? "";
  const margin = (/^ */.exec(line)?.[0] ?? "") + (line.endsWith("{") ? "    " : "");
  // No other way of typing into a text area leaves Undo working.
  if (document.execCommand("insertText", false, `\n${margin}`)) event.preventDefault();
}

/**
 * @param {Element} code
 * @param {() => void} onChange
 * @returns {HTMLTextAreaElement}
 */
function addEditor(code, onChange) {
  const editor = Object.assign(document.createElement("textarea"), {
    className: "editor",
    ariaLabel: "The example's code",
    autocapitalize: "off",
    spellcheck: false,
    value: (code.textContent ?? "").replace(/\n$/, ""),
  });
  editor.setAttribute("autocorrect", "off");
  editor.addEventListener("keydown", (event) => keepIndentation(event, editor));
  editor.addEventListener("input", () => {
    colourCode(code, `${editor.value}\n`);
    onChange();
  });
  code.after(editor);
  return editor;
}

window.colourCode = colourCode;
window.addEditor = addEditor;
