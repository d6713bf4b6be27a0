// Opens a contest package as a new problem, with its tests as the open set and its submissions as the class.

import { codeOf } from "./problem-texts.js";

/**
 * Resolves to whether the files were a package.
 * @param {import("../state.js").Store} store
 * @param {import("../types.js").Files} files
 * @param {AbortSignal} signal
 * @param {(code: import("../texts.js").Code) => void} create shows a new problem
 */
export async function openPackage(store, files, signal, create) {
  const opened = await store.python.ask("problems.openPackage", [files], signal);
  if (!opened) return false;
  create(codeOf(opened.problem));
  const { sheet } = store;
  if (opened.others.length) {
    sheet.doc.set({ others: opened.others });
    sheet.doc.sync();
  }
  if (opened.tests.length) {
    const tally = "Run and Check all use these tests. They are not stored: after a reload, open the package again.";
    sheet.tests = { rows: [], tally, notes: [], validFor: [], files: opened.tests, opened: null };
    sheet.answers.show("tests");
  }
  const [text, ...unused] = opened.notes;
  store.tell({ level: "note", text, hint: unused.join(" ") });
  return true;
}
