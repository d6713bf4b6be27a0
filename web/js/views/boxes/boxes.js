// The three boxes that every tab has, and the buttons that fill and empty them.

import { byId, field, fill, onClick } from "../../dom.js";
import { inputFile } from "../../state/exporting.js";
import { openFiles, openPrograms } from "../../state/opening.js";
import { hasSolver } from "../../tabs.js";
import { isBlank } from "../../texts.js";
import { copyFile, downloadFile } from "../export.js";
import { Box } from "./box.js";
import { watchForFiles } from "./picker.js";
import { showProgram } from "./program.js";

/** @typedef {import("../../state.js").Store} Store */

/** @type {Record<string, string>} where it is not the language's id */
const FILE_SUFFIXES = {
  python: "py",
  javascript: "js",
  typescript: "ts",
  kotlin: "kt",
  csharp: "cs",
  rust: "rs",
  pascal: "pas",
  ruby: "rb",
  perl: "pl",
  haskell: "hs",
  other: "txt",
};

/** @param {Store} store */
export function showBoxes(store) {
  showPair(store);
  showHistory(store);
  showProgram(store, "program", {
    holder: byId("program-box"),
    label: "Your program",
    prompt: "Write or paste C++, C, Python or JavaScript. Run it, or get the smallest input that it fails.",
    menu: /** @type {HTMLSelectElement} */ (byId("language")),
  });
  store.watch(
    () => [isBlank(store.doc.code.program)],
    (isEmpty) => {
      field("download-program").disabled = isEmpty;
    },
  );
  onClick("download-program", () => {
    const { code } = store.doc;
    const language = store.languages.of(code, "program") || "other";
    const file = new Blob([String(code.program)]);
    downloadFile(Promise.resolve(file), `${store.tab.name}.${FILE_SUFFIXES[language] ?? language}`);
  });
  onClick("enlarge", (button) => {
    button.ariaPressed = String(byId("boxes").classList.toggle("enlarged"));
    placePair(store);
  });
  store.watch(
    () => [store.puzzle],
    () => placePair(store),
  );
  watchForFiles((files, box) => (box === "class" ? openPrograms(store, files) : openFiles(store, files, box)));
}

/** @param {Store} store */
function showPair(store) {
  const copyInput = () => copyFile(store, inputFile(store), byId("copy-input"));
  /** @type {(box: "input" | "output", onCopyAll?: () => void) => Box} */
  const make = (box, onCopyAll) =>
    new Box(byId(`${box}-box`), "", "", { onEdit: (text, how) => store.edit(box, text, how), onCopyAll });
  const [input, output] = [make("input", copyInput), make("output")];
  store.watch(
    () => [!hasSolver(store.tab)],
    (isExpected) => {
      const name = isExpected ? "Expected output" : "Output to check";
      fill(byId("output-title"), name);
      input.label(
        "Input",
        isExpected ? "Type an input for Run." : "Paste an input or a whole sample. Or drop a file, folder or zip.",
      );
      output.label(name, isExpected ? "Its answer, if you know it." : "Paste what your program printed.");
    },
  );
  store.watch(
    () => [store.doc, store.doc.pair, store.result.excerpt],
    (doc, pair, excerpt) => {
      input.show(doc, pair.input, excerpt);
      output.show(doc, pair.output);
      field("copy-input").disabled = field("download-input").disabled = isBlank(pair.input);
    },
  );
  store.watch(
    // After Run, the verdicts may be about a sample or a test that is not in the box.
    () => [store.result.pair.input === store.doc.pair.input ? store.result.pointer : null],
    (pointer) => input.mark(pointer),
  );
  onClick("sample", () => store.loadSample());
  onClick("copy-input", copyInput);
  onClick("download-input", () => downloadFile(inputFile(store), `${store.tab.name}.in`));
}

/** @param {Store} store */
function showHistory(store) {
  store.watch(
    () => [store.doc.record.replaced.length > 0, store.doc.record.undone.length > 0],
    (canUndo, canRedo) => {
      const hadFocus = ["undo", "redo"].includes(document.activeElement?.id ?? "");
      byId("undo").hidden = !canUndo;
      byId("redo").hidden = !canRedo;
      if (hadFocus && !(canUndo && canRedo)) byId(canUndo ? "undo" : canRedo ? "redo" : "open-input").focus();
    },
  );
  onClick("undo", () => store.restore("replaced"));
  onClick("redo", () => store.restore("undone"));
}

/**
 * The input and its output stand above the program. Where the programs need that room, they go beside the results.
 * @param {Store} store
 */
function placePair(store) {
  const isMoved = !store.puzzle || byId("boxes").classList.contains("enlarged");
  const next = byId(isMoved ? "verdicts-panel" : "programs");
  if (next.previousElementSibling !== byId("pair")) next.before(byId("pair"));
}
