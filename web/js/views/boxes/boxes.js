// The three boxes, and the buttons that fill and empty them.

import { byId, field, onClick } from "../../dom.js";
import { inputFile } from "../../state/exporting.js";
import { openFiles } from "../../state/opening.js";
import { isBlank } from "../../state/texts.js";
import { copyFile, downloadFile } from "../export.js";
import { Box } from "./box.js";
import { watchForFiles } from "./picker.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../state.js").BoxName} BoxName */

/** @param {Store} store */
export function showBoxes(store) {
  const copyInput = () => copyFile(store, inputFile(store), byId("copy-input"));
  /** @type {(box: BoxName, name: string, prompt: string, onCopyAll?: () => void) => Box} */
  const make = (box, name, prompt, onCopyAll) =>
    new Box(`${box}-box`, name, prompt, { onEdit: (text, how) => store.edit(box, text, how), onCopyAll });
  const input = make("input", "Input", "Paste an input or a whole sample. Or drop a file, folder or zip.", copyInput);
  const output = make("output", "Output to check", "Paste what your program printed.");
  const program = make(
    "program",
    "Your program",
    "Paste C++, C, Python or JavaScript, to get the smallest input that it fails.",
  );

  store.watch(
    () => [store.desk, store.desk.pair, store.result.excerpt],
    (desk, pair, excerpt) => {
      input.show(desk, pair.input, excerpt);
      output.show(desk, pair.output);
      field("copy-input").disabled = field("download-input").disabled = isBlank(pair.input);
    },
  );
  store.watch(
    () => [store.result.pointer],
    (pointer) => input.mark(pointer),
  );
  store.watch(
    () => [store.desk.replaced.length > 0, store.desk.undone.length > 0],
    (canUndo, canRedo) => {
      const hadFocus = ["undo", "redo"].includes(document.activeElement?.id ?? "");
      byId("undo").hidden = !canUndo;
      byId("redo").hidden = !canRedo;
      if (hadFocus && !(canUndo && canRedo)) byId(canUndo ? "undo" : canRedo ? "redo" : "solve").focus();
    },
  );
  showProgram(store, program);
  giveRoomToBoxInUse(store);

  onClick("undo", () => store.restore("replaced"));
  onClick("redo", () => store.restore("undone"));
  onClick("sample", () => store.loadSample());
  onClick("copy-input", copyInput);
  onClick("download-input", () => downloadFile(inputFile(store), `${store.puzzle.name}.in`));
  watchForFiles((files, box) => openFiles(store, files, box));
}

/**
 * @param {Store} store
 * @param {Box} box
 */
function showProgram(store, box) {
  const language = () => store.sheet.finder.language;
  store.watch(
    () => [store.desk, store.desk.code],
    (desk, { program }) => box.show(desk, program),
  );
  store.watch(
    () => [language()],
    async (wanted) => {
      // Without it the box is plain, and works all the same.
      const editing = wanted && (await import("../../runners/editing.js").catch(() => null));
      const extension = editing && (await editing.codeEditing(wanted).catch(() => null));
      if (wanted !== language()) return;
      box.extend(extension || []);
      byId("tab-hint").hidden = !extension;
    },
  );
  store.watch(
    () => [store.sheet.finder.finding],
    (finding) => {
      const line = finding?.line;
      box.mark(line ? { place: { line, column: 1, length: 0 }, style: "error", approach: "scroll" } : null);
    },
  );
}

/** @param {Store} store */
function giveRoomToBoxInUse(store) {
  /** @param {BoxName} box */
  const favour = (box) => {
    byId("boxes").dataset.inUse = box;
  };
  // Not at the focus, which comes in the middle of a click: the text would move under the pointer.
  for (const box of /** @type {const} */ (["input", "output", "program"])) {
    for (const type of ["click", "keyup", "paste"]) byId(`${box}-box`).addEventListener(type, () => favour(box));
  }
  store.watch(
    () => [store.sheet.finder.finding],
    (finding) => finding && favour("program"),
  );
  store.watch(
    () => [store.puzzle],
    () => favour(store.sheet.finder.finding ? "program" : "input"),
  );
}
