// What a program's box gains once there is a program in it: colours, indentation, Tab, bracket closing, the comment
// toggle, and find.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { indentLess, indentMore, toggleComment } from "@codemirror/commands";
import { indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

const INDENT = "    ";

const cLike = () => import("@codemirror/legacy-modes/mode/clike");
const scripts = () => import("@codemirror/legacy-modes/mode/javascript");

/** @type {Record<string, () => Promise<import("@codemirror/language").StreamParser<unknown>>>} */
const PARSERS = {
  python: async () => (await import("@codemirror/legacy-modes/mode/python")).python,
  c: async () => (await cLike()).c,
  cpp: async () => (await cLike()).cpp,
  java: async () => (await cLike()).java,
  kotlin: async () => (await cLike()).kotlin,
  scala: async () => (await cLike()).scala,
  csharp: async () => (await cLike()).csharp,
  javascript: async () => (await scripts()).javascript,
  typescript: async () => (await scripts()).typescript,
  rust: async () => (await import("@codemirror/legacy-modes/mode/rust")).rust,
  go: async () => (await import("@codemirror/legacy-modes/mode/go")).go,
  pascal: async () => (await import("@codemirror/legacy-modes/mode/pascal")).pascal,
  ruby: async () => (await import("@codemirror/legacy-modes/mode/ruby")).ruby,
};

/** The JavaScript parser gives out this name, which CodeMirror does not know. */
const tokenTable = { property: tags.propertyName };

/** The classes of css/code.css. */
const colours = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: "code-keyword" },
  { tag: [tags.typeName, tags.standard(tags.variableName)], class: "code-type" },
  { tag: tags.string, class: "code-string" },
  { tag: [tags.number, tags.atom, tags.bool], class: "code-number" },
  { tag: tags.comment, class: "code-comment" },
]);

/**
 * Indents the selected lines, or else puts an indent at the cursor.
 * @type {import("@codemirror/state").StateCommand}
 */
function tab({ state, dispatch }) {
  if (!state.selection.main.empty) return indentMore({ state, dispatch });
  dispatch(state.update(state.replaceSelection(INDENT), { scrollIntoView: true, userEvent: "input" }));
  return true;
}

/** After Escape, Tab moves the focus on, so the box is no trap. CodeMirror's own way out lasts only two seconds. */
const wayOut = EditorView.domEventHandlers({
  keydown({ key }, view) {
    if (key === "Escape") view.setTabFocusMode(Infinity);
    return key === "Escape";
  },
  blur: (_, view) => view.setTabFocusMode(false),
});

/** CodeMirror's panel for find, in the page's colours. */
const findPanel = EditorView.theme({
  ".cm-panels": { borderColor: "var(--line)", background: "var(--inset)", color: "inherit" },
  ".cm-search .cm-button, .cm-search .cm-textfield": {
    minHeight: "1.625rem",
    border: "1px solid var(--edge)",
    borderRadius: "6px",
    background: "var(--panel)",
    fontSize: "0.8125rem",
  },
  ".cm-search [type=checkbox], .cm-search [name=close]": { minHeight: "0", color: "inherit" },
  ".cm-searchMatch": { background: "var(--warn-wash)", outline: "1px solid var(--edge)" },
  ".cm-searchMatch-selected": { outline: "2px solid var(--accent)" },
});

const editing = [
  indentUnit.of(INDENT),
  closeBrackets(),
  Prec.high(keymap.of(closeBracketsKeymap)),
  search({ top: true }),
  findPanel,
  keymap.of([{ key: "Tab", run: tab, shift: indentLess }, { key: "Mod-/", run: toggleComment }, ...searchKeymap]),
  wayOut,
];

/** @param {import("@codemirror/language").StreamParser<unknown>} parser */
const coloured = (parser) => [StreamLanguage.define({ ...parser, tokenTable }), syntaxHighlighting(colours)];

/**
 * @param {string} language
 * @returns {Promise<import("@codemirror/state").Extension>}
 */
export async function codeEditing(language) {
  const parser = await PARSERS[language]?.();
  return [editing, parser ? coloured(parser) : []];
}

/** A format's comments, words in quotes, numbers and keywords. */
export const formatEditing = [
  editing,
  coloured({
    languageData: { commentTokens: { line: "#" } },
    token(stream) {
      if (stream.match(/^#.*/)) return "comment";
      if (stream.match(/^"[^"]*"|^\[[^\]]*#[^\]]*\]/)) return "string";
      if (stream.match(/^(repeat|until end|one of|is|and|or)\b/)) return "keyword";
      if (stream.match(/^\d[\d.e]*/)) return "number";
      if (!stream.match(/^\w+/)) stream.next();
      return null;
    },
  }),
];
