// How CodeMirror is set up for every box.

import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { html } from "../../dom.js";

/** @typedef {{from: number, to: number, style: "query" | "error"}} Mark */

/** @type {import("@codemirror/state").StateEffectType<Mark | null>} */
export const setMark = StateEffect.define();

const mark = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : decorations;
    if (!effect.value) return Decoration.none;
    const { from, to, style } = effect.value;
    const line = Decoration.line({ class: `line-${style}` }).range(newDoc.lineAt(from).from);
    return Decoration.set(from < to ? [line, Decoration.mark({ class: `text-${style}` }).range(from, to)] : line);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// CodeMirror's own scrolling moves the page too, which is right only if the visitor is working in the box.
const scrollAlone = EditorView.scrollHandler.of(({ hasFocus, scrollDOM }) => {
  const marked = scrollDOM.querySelector(".text-query, .text-error") ?? scrollDOM.querySelector(".line-error");
  if (hasFocus || !marked) return false;
  const [target, frame] = [marked.getBoundingClientRect(), scrollDOM.getBoundingClientRect()];
  if (target.top < frame.top || target.bottom > frame.top + scrollDOM.clientHeight) {
    scrollDOM.scrollTop += target.top - frame.top - frame.height / 2;
  }
  scrollDOM.scrollLeft += target.left - frame.left - frame.width / 2;
  return true;
});

const oddCharacters = highlightSpecialChars({
  addSpecialChars: /[\u00a0\u2000-\u200f\u202a-\u202f\u205f-\u206f\u3000\u3164]/,
  render: (code) => html("span", { class: "odd-character" }, `U+${code.toString(16).toUpperCase().padStart(4, "0")}`),
});

// Lines that arrive with no paste event, as from a phone's keyboard, are put in by the browser one at a time, and it
// lays the box out again after each. Taking them over makes that as quick as a paste.
const linesAtOnce = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const selection = getSelection();
    if (inputType !== "insertText" || !cancelable || !data?.trim().includes("\n")) return false;
    if (!selection?.anchorNode || !selection.focusNode) return false;
    // CodeMirror may not have heard of the latest selection yet.
    const anchor = view.posAtDOM(selection.anchorNode, selection.anchorOffset);
    view.dispatch({ selection: { anchor, head: view.posAtDOM(selection.focusNode, selection.focusOffset) } });
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
    return true;
  },
});

export const editorSetup = [
  history(),
  keymap.of([...standardKeymap, ...historyKeymap]),
  oddCharacters,
  mark,
  scrollAlone,
  linesAtOnce,
];

/**
 * The offset of a place in a text that starts at `start`, or null if it is outside.
 * Python counts a character where JavaScript may count two halves.
 * @param {import("@codemirror/state").Text} text
 * @param {{line: number, column: number}} place
 * @param {{line: number, column: number}} start
 */
export function offsetOf(text, place, start) {
  const number = place.line - start.line + 1;
  if (number < 1 || number > text.lines) return null;
  const line = text.line(number);
  const characters = place.column - (number === 1 ? start.column : 1);
  if (characters < 0 || characters > line.length) return null;
  let offset = characters;
  for (const { index } of line.text.slice(0, 2 * characters).matchAll(/[\ud800-\udbff]/g)) {
    if (index < offset) offset++;
  }
  return Math.min(line.from + offset, line.to);
}
