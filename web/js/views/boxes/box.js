// A text box. It shows a text for editing, or an excerpt of an attached file, and reports the visitor's edits.

import { isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { button, fill, html } from "../../dom.js";
import { isAttachment, isBlank, isSameContent } from "../../texts.js";
import { editorSetup, offsetOf, setMark } from "./editor.js";

/** @typedef {import("../../texts.js").Content} Content */
/** @typedef {import("../../texts.js").Attachment} Attachment */
/** @typedef {import("../../python/types").Excerpt} Excerpt */
/**
 * @typedef {object} Listeners
 * @property {(text: import("../../texts.js").Text, how: "typed" | "pasted" | "restored", isWhole: boolean) => void} onEdit
 * @property {() => void} [onCopyAll] the visitor has copied a whole excerpt, and means the whole file
 */

const TOP = { line: 1, column: 1, length: 0 };
/** The most that one keystroke puts in, even through an input method. */
const LONGEST_KEYSTROKE = 8;

/** @param {import("@codemirror/state").Transaction} edit */
function kindOf(edit) {
  if (edit.isUserEvent("undo")) return "restored";
  let inserted = 0;
  edit.changes.iterChangedRanges((_from, _to, start, end) => {
    inserted += end - start;
  });
  return edit.isUserEvent("input.paste") || inserted > LONGEST_KEYSTROKE ? "pasted" : "typed";
}

/**
 * Whether an edit replaced or deleted most of the text, or was a paste into a blank box.
 * @param {import("@codemirror/state").Transaction} edit
 */
function isWhole(edit) {
  const { doc } = edit.startState;
  let removed = 0;
  edit.changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  return (removed > 1 && 2 * removed > doc.length) || (kindOf(edit) === "pasted" && isBlank(doc));
}

/** @type {(state: EditorState, text: import("../../texts.js").Text) => EditorState} in one step, which Ctrl+Z undoes */
function withText(state, text) {
  if (isSameContent(state.doc, text)) return state;
  const changes = { from: 0, to: state.doc.length, insert: String(text) };
  return state.update({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full") }).state;
}

/** @param {EditorState} state */
const isAllSelected = ({ selection, doc }) => selection.main.to - selection.main.from === doc.length;

/** @type {(name: string, prompt: string) => import("@codemirror/state").Extension} */
const labelling = (name, prompt) => [
  placeholder(prompt),
  EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }),
];

export class Box {
  #listeners;
  /** @type {import("@codemirror/state").Extension} */
  #label = [];
  #view;
  #banner = html("div", { class: "attachment", hidden: "" });
  /** @type {WeakMap<object, EditorState>} each owner's text, with its cursor and what Ctrl+Z undoes */
  #states = new WeakMap();
  /** @type {{owner: object, content: Content, excerpt: Excerpt | null}} */
  #shown = { owner: {}, content: "", excerpt: null };
  #extras = new Compartment();
  /** @type {import("@codemirror/state").Extension} */
  #extension = [];

  /**
   * @param {HTMLElement} holder
   * @param {string} name
   * @param {string} prompt
   * @param {Listeners} listeners
   */
  constructor(holder, name, prompt, listeners) {
    this.#listeners = listeners;
    this.#view = new EditorView({ dispatchTransactions: (transactions) => this.#dispatch(transactions) });
    this.#label = labelling(name, prompt);
    fill(holder, this.#banner, this.#view.dom);
  }

  /**
   * It holds for each owner whose text is shown for the first time after this.
   * @param {string} name the box's accessible name
   * @param {string} prompt what it says when empty
   */
  label(name, prompt) {
    this.#label = labelling(name, prompt);
  }

  /**
   * @param {object} owner whose text it is; Ctrl+Z never crosses from one owner's text to another's
   * @param {Content} content
   * @param {Excerpt | null} excerpt of an attachment, in place of its head
   * @param {import("../../texts.js").Text[]} earlier what Ctrl+Z goes back through, if the box has no steps of its own
   */
  show(owner, content, excerpt = null, earlier = []) {
    const was = this.#shown;
    if (owner === was.owner && content === was.content && excerpt === was.excerpt) return;
    this.#shown = { owner, content, excerpt };
    this.#banner.hidden = !isAttachment(content);
    if (isAttachment(content)) {
      // Selecting all of an excerpt means the whole file, so that outlasts the arrival of another excerpt.
      const staysSelected = content === was.content && isAllSelected(this.#view.state);
      this.#showAttachment(content, excerpt ?? { text: content.text, start: TOP });
      if (staysSelected) this.#view.dispatch({ selection: { anchor: 0, head: this.#view.state.doc.length } });
    } else {
      const last = this.#states.get(owner);
      // If the text changed while another owner's was on show, the last edits here were meant for that other owner.
      const isCurrent = last && (owner === was.owner || isSameContent(last.doc, content));
      const state = isCurrent ? withText(last, content) : this.#freshState([...earlier, content]);
      const isNew = state.doc !== this.#view.state.doc;
      this.#view.setState(state);
      this.extend(this.#extension);
      if (isNew) this.#view.scrollDOM.scrollTo(0, 0);
    }
  }

  /** @param {import("@codemirror/state").Extension} extension in place of the last */
  extend(extension) {
    this.#extension = extension;
    this.#view.dispatch({ effects: this.#extras.reconfigure(extension) });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {import("../../state/result.js").Result["pointer"]} pointer */
  mark(pointer) {
    const { doc } = this.#view.state;
    const from = pointer && offsetOf(doc, pointer.place, this.#shown.excerpt?.start ?? TOP);
    if (!pointer || from === null) return this.#view.dispatch({ effects: setMark.of(null) });
    const { place, style, approach } = pointer;
    const to = Math.min(from + place.length, doc.length);
    const scroll = approach === "stay" ? [] : [EditorView.scrollIntoView(from, { yMargin: 40, xMargin: 60 })];
    const selection = approach === "go" ? { anchor: from } : undefined;
    if (approach === "go") this.focus();
    this.#view.dispatch({ selection, effects: [setMark.of({ from, to, style }), ...scroll] });
  }

  /** @param {import("../../texts.js").Text[]} texts the last is shown, and Ctrl+Z goes back through the others */
  #freshState([first, ...later]) {
    const extensions = [editorSetup, this.#label, lineNumbers(), this.#extras.of([])];
    return later.reduce(withText, EditorState.create({ doc: String(first), extensions }));
  }

  /**
   * @param {Attachment} attachment
   * @param {Excerpt} excerpt
   */
  #showAttachment({ file, name, under }, { text, start }) {
    const { onEdit, onCopyAll } = this.#listeners;
    const close = () => {
      onEdit(under, "restored", true);
      this.focus();
      return true;
    };
    const copy = () => {
      if (!onCopyAll || !isAllSelected(this.#view.state)) return false;
      onCopyAll();
      return true;
    };
    const extensions = [
      editorSetup,
      this.#label,
      lineNumbers({ formatNumber: (line) => String(line + start.line - 1) }),
      Prec.high([keymap.of([{ key: "Mod-z", run: close }]), EditorView.domEventHandlers({ copy })]),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    const size = `${(file.size / 1e6).toFixed(1)} MB`;
    fill(
      this.#banner,
      html("span", {}, `${name} (${size}) is read in full. Only a part is shown, and not for editing.`),
      button("Close file", close, { class: "quiet" }),
    );
  }

  /** @param {readonly import("@codemirror/state").Transaction[]} transactions */
  #dispatch(transactions) {
    const edit = transactions.findLast((transaction) => transaction.docChanged);
    const { owner, content } = this.#shown;
    if (!isAttachment(content)) {
      this.#view.update(transactions);
      this.#states.set(owner, this.#view.state);
      if (!edit) return;
      this.#shown.content = this.#view.state.doc;
      this.#listeners.onEdit(this.#view.state.doc, kindOf(edit), isWhole(edit));
    } else if (edit && isAllSelected(edit.startState)) {
      // An excerpt cannot be edited, but selecting it all and typing or pasting replaces the file.
      this.#listeners.onEdit(edit.newDoc, kindOf(edit), isWhole(edit));
      this.#view.dispatch({ selection: { anchor: this.#view.state.doc.length } });
    } else this.#view.update(edit ? [] : transactions);
  }
}
