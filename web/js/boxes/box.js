// A text box. A file too long to edit is attached instead: it covers the text, and only an excerpt of it is shown.

import { isolateHistory } from "@codemirror/commands";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { button, byId, fill, html } from "../dom.js";
import { editorSetup, offsetOf, setMark } from "./editor.js";

/** @typedef {import("../types.js").Place} Place */
/** @typedef {{file: Blob, name: string, text: string, start: Place}} Attachment */
/** @typedef {string | Attachment} Content */
/** @typedef {{state: EditorState, attachment: Attachment | null}} Memory all that a box holds, with its history */

export const TOP = { line: 1, column: 1, length: 0 };

/** The most that one keystroke puts in, even through an input method. */
const LONGEST_KEYSTROKE = 8;

/**
 * @param {import("@codemirror/state").Transaction} edit
 * @returns {import("../types.js").Change}
 */
function kindOf(edit) {
  if (edit.isUserEvent("undo")) return "undone";
  let inserted = 0;
  edit.changes.iterChangedRanges((_from, _to, start, end) => {
    inserted += end - start;
  });
  return edit.isUserEvent("input.paste") || inserted > LONGEST_KEYSTROKE ? "pasted" : "typed";
}

export class Box {
  /** @type {(how: import("../types.js").Change) => void} called for the visitor's own changes, and not for the page's */
  onEdit = () => {};
  #setup;
  #view;
  #banner = html("div", { class: "attachment", hidden: "" });
  /** @type {Memory} */
  #memory;
  /** @type {WeakMap<object, Blob>} */
  #files = new WeakMap();

  /**
   * @param {string} id
   * @param {string} name
   * @param {string} prompt
   */
  constructor(id, name, prompt) {
    this.#setup = editorSetup(name, prompt);
    this.#memory = this.blank("");
    this.#view = new EditorView({
      state: this.#memory.state,
      dispatchTransactions: (transactions) => this.#dispatch(transactions),
    });
    fill(byId(id), this.#banner, this.#view.dom);
  }

  /**
   * @param {string} text
   * @returns {Memory}
   */
  blank(text) {
    return { state: EditorState.create({ doc: text, extensions: [this.#setup, lineNumbers()] }), attachment: null };
  }

  get memory() {
    return this.#memory;
  }

  set memory(memory) {
    this.#memory = memory;
    const { attachment } = memory;
    this.#view.setState(attachment ? this.#excerptState(attachment) : memory.state);
    this.#banner.hidden = !attachment;
    if (!attachment) return;
    const size = `${(attachment.file.size / 1e6).toFixed(1)} MB`;
    const text = html(
      "span",
      {},
      `${attachment.name} (${size}) is read in full. Only a part is shown, and not for editing.`,
    );
    fill(
      this.#banner,
      text,
      button("Close file", () => this.#detach(), { class: "quiet" }),
    );
  }

  /** The editable text, which an attachment may be covering. */
  get text() {
    return this.#memory.state.doc;
  }

  get attachment() {
    return this.#memory.attachment;
  }

  get size() {
    return this.attachment?.file.size ?? this.text.length;
  }

  /** @returns {Content} */
  get content() {
    return this.attachment ?? this.text.toString();
  }

  /** Puts text in as one step that Ctrl+Z undoes, or attaches a file. */
  set content(content) {
    if (typeof content !== "string") {
      this.memory = { ...this.#memory, attachment: content };
      return;
    }
    const changes = { from: 0, to: this.text.length, insert: content };
    const isNew = content.length !== this.text.length || content !== this.text.toString();
    const update = { changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") };
    this.memory = { state: isNew ? this.#memory.state.update(update).state : this.#memory.state, attachment: null };
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** The content as a file: the same object for as long as the content is the same. */
  get file() {
    const file = this.attachment?.file ?? this.#files.get(this.text) ?? new Blob([this.text.toString()]);
    if (!this.attachment) this.#files.set(this.text, file);
    return file;
  }

  get isBlank() {
    return !this.attachment && this.text.length < 1000 && !this.text.toString().trim();
  }

  focus() {
    this.#view.focus();
  }

  /** @param {Place} place */
  offsetOf(place) {
    return offsetOf(this.#view.state.doc, place, this.attachment?.start ?? TOP);
  }

  /**
   * Marks a place. Its `view` says what else to do: nothing, scroll to it, or take the cursor there too.
   * @param {Place} place
   * @param {"query" | "error"} style
   * @param {"stay" | "scroll" | "go"} view
   */
  mark(place, style, view) {
    const from = this.offsetOf(place);
    if (from === null) return;
    const to = Math.min(from + place.length, this.#view.state.doc.length);
    const scroll = view === "stay" ? [] : [EditorView.scrollIntoView(from, { yMargin: 60, xMargin: 60 })];
    const selection = view === "go" ? { anchor: from } : undefined;
    if (view === "go") this.focus();
    this.#view.dispatch({ selection, effects: [setMark.of({ from, to, style }), ...scroll] });
  }

  unmark() {
    this.#view.dispatch({ effects: setMark.of(null) });
  }

  /** @param {Attachment} attachment */
  #excerptState({ text, start }) {
    const numbers = lineNumbers({ formatNumber: (line) => String(line + start.line - 1) });
    const undo = Prec.high(keymap.of([{ key: "Mod-z", run: () => this.#detach() }]));
    return EditorState.create({ doc: text, extensions: [this.#setup, numbers, undo] });
  }

  #detach() {
    this.memory = { ...this.#memory, attachment: null };
    this.focus();
    this.onEdit("undone");
    return true;
  }

  /** @param {readonly import("@codemirror/state").Transaction[]} transactions */
  #dispatch(transactions) {
    const edit = transactions.findLast((transaction) => transaction.docChanged);
    if (edit && this.attachment) {
      // An excerpt cannot be edited, but selecting it all and typing or pasting replaces the file.
      const { from, to } = edit.startState.selection.main;
      if (to - from < edit.startState.doc.length) {
        this.#view.update([]);
        return;
      }
      this.content = edit.newDoc.toString();
      this.#view.dispatch({ selection: { anchor: this.text.length } });
    } else {
      this.#view.update(transactions);
      if (!this.attachment) this.#memory = { state: this.#view.state, attachment: null };
    }
    if (edit) this.onEdit(kindOf(edit));
  }
}
