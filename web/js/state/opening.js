// Actions that bring texts in: files, sets of tests and generated inputs.

import { loaded } from "../loading.js";
import { hasSolver, puzzleOf } from "../tabs.js";
import { isAttachment, isSameContent, testsOf, withFix } from "../texts.js";
import { loadTest } from "./samples.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../state.js").Sheet} Sheet */
/** @typedef {import("../types.js").Files} Files */
/** @typedef {import("../python/types").CheckedSet & {files: Files, opened: {key: number, pair: object} | null}} TestSet */

const LARGEST_SOURCE = 1024 ** 2;

let filesOpened = 0;

/** @param {Store} store */
const problemIn = async (store) => (await import("./problem.js")).problemOf(store);

/**
 * Files go to the document that was showing when they were chosen, however long they take.
 * @param {Store} store
 * @param {Promise<Files>} arriving
 * @param {import("../state.js").BoxName} box
 */
export function openFiles(store, arriving, box, sheet = store.sheet) {
  if (box === "input") closeTests(store, sheet);
  store.tell();
  const isForPair = box === "input" || box === "output";
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal) => {
    const files = await arriving;
    signal.throwIfAborted();
    const [name, file] = files[0] ?? [];
    const isOneFile = files.length === 1 && !name.includes("/");
    if (!isForPair && isOneFile && !/\.zip$/i.test(name)) {
      if (box === "statement") return (await problemIn(store)).openStatement(file, name, signal, sheet);
      const text = await sourceText(file, name);
      signal.throwIfAborted();
      return store.replace(sheet, store.changeOfBox(sheet.doc, box, text, false, true), name);
    }
    // Several files on "Your program" are a class, unless they describe a problem.
    const isProblem = files.some(([path]) => /(^|\/)(format\.txt|problem\.(yaml|xml))$/.test(path));
    if (box === "program" && !isProblem) return void openPrograms(store, arriving);
    const seen = isForPair && isOneFile && (await preview(store, file, name, signal));
    if (!seen || seen.isTestSet) {
      if (box === "statement" || !hasSolver(sheet.doc.tab)) return (await problemIn(store)).open(files, signal, sheet);
      return void checkTests(store, sheet, files);
    }
    const content = contentOf(file, name, seen, sheet.doc.pair[box]);
    store.replace(sheet, { [box]: content, origin: "file", hasOutput: box === "output" }, name, {
      maySplit: box === "input",
    });
  };
  const again = () => openFiles(store, arriving, box, sheet);
  return store.run(`open ${++filesOpened}`, "Opening…", work, (error) =>
    isForPair ? store.reportUnopened(sheet, error, again) : store.report(error, again),
  );
}

/**
 * Adds programs to the class.
 * @param {Store} store
 * @param {Promise<Files>} arriving
 */
export function openPrograms(store, arriving) {
  const sheet = store.classSheet;
  return store.run(`open ${++filesOpened}`, "Opening…", async (signal) => {
    const [{ addPrograms }, files] = await Promise.all([loaded(import("./class.js")), arriving]);
    await addPrograms(store, files, signal, sheet);
  });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
async function sourceText(file, name) {
  const text = file.size <= LARGEST_SOURCE ? await file.text() : null;
  if (text === null || text.includes("\0")) throw new Error(`${name} is not UTF-8 text, or is too long for this box.`);
  return text;
}

/**
 * @param {Store} store
 * @param {Sheet} sheet
 * @param {Files} files
 */
function checkTests(store, sheet, files) {
  closeTests(store, sheet);
  const { tab } = sheet.doc;
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal, progress) => {
    /** @type {import("../python/types").CheckedSet} */
    const checked = puzzleOf(tab)
      ? await store.python.ask("sets.check", [tab.name, files], signal, progress)
      : await (await loaded(import("./solver.js"))).askSolver(
          store,
          tab,
          ["answering.checkSet", files],
          signal,
          progress,
        );
    sheet.tests = { ...checked, files, opened: null };
    sheet.answers.show("tests");
    if (sheet !== store.sheet) return;
    store.attend("tests");
    if (checked.rows.length === 1 && checked.rows[0].result !== "error") openTest(store, checked.rows[0]);
  };
  const again = () => checkTests(store, sheet, files);
  store.run(`tests ${sheet.doc.id}`, "Checking…", work, (error) => store.reportUnopened(sheet, error, again));
}

/**
 * @param {Store} store
 * @param {import("../tabs.js").Tab} puzzle
 */
export function carryTestsTo(store, puzzle) {
  const { tests } = store.sheet;
  closeTests(store);
  store.choose(puzzle);
  if (tests) checkTests(store, store.sheet, tests.files);
}

/** @param {Store} store */
export function closeTests(store, sheet = store.sheet) {
  sheet.tests = null;
  store.jobs.cancel(`tests ${sheet.doc.id}`);
  store.publish();
}

/**
 * @param {Store} store
 * @param {{name: string, key: number | null}} row of the table
 * @param {{fix?: import("../python/types").Fix, isInputOnly?: boolean}} [options] `fix` is made to the input on the way
 */
export function openTest(store, { name, key }, { fix, isInputOnly } = {}) {
  const { sheet } = store;
  if (!sheet.tests || key === null) return;
  const { tests } = sheet;
  store.run("load", "Opening…", async (signal) => {
    const test = await store.python.ask("sets.open", [tests.files, key], signal);
    let input = await read(store, test.input, name, signal);
    if (fix && !isAttachment(input)) input = withFix(input, fix);
    const file = isInputOnly ? null : test.output;
    const output = file ? await read(store, file, name, signal) : "";
    const hasOutput = Boolean(file);
    const maySplit = !hasOutput && !isInputOnly; // A test with no output file may be a whole sample.
    store.replace(sheet, { input, output, origin: "test", hasOutput }, `Test ${name}`, { maySplit });
    tests.opened = { key, pair: sheet.doc.pair };
  });
}

/**
 * The action that puts the input of Run's shown test into Input; null if it is there already, or cannot be had.
 * @param {Store} store
 */
export function loaderOfShownTest(store) {
  const { sheet, answers, doc } = store;
  const row = answers.run?.finding?.tests[answers.run.row];
  const shown = row?.finding.shown;
  if (!row || !shown || isSameContent(shown.input, doc.pair.input)) return null;
  if (sheet.tests && row.key !== null) return () => openTest(store, row, { isInputOnly: true });
  const test = testsOf(doc.code).find(({ name }) => name === row.name);
  return test ? () => loadTest(store, test) : null;
}

/**
 * Loads a generated input, and resolves to its file.
 * @param {Store} store
 * @param {string | null} kind null for the one that joins many kinds
 * @param {string} seed
 */
export function loadGenerated(store, kind, seed) {
  const { sheet, tab } = store;
  return store.runOnce(`generate ${sheet.doc.id} ${kind} ${seed}`, "Generating…", async (signal, progress) => {
    const file = await (kind === null
      ? store.python.ask("inputs.joined", [tab.name, seed], signal, progress)
      : store.python.ask("inputs.generate", [tab.name, kind, seed], signal, progress));
    const input = await read(store, file, `${kind ?? "tricky"}.in`, signal);
    store.replace(sheet, { input, output: "", origin: "test" }, "The tricky input", {
      attend: kind === null ? null : "result",
    });
    return file;
  });
}

/**
 * @param {Store} store
 * @param {Blob} file
 * @param {string} name
 * @param {AbortSignal} signal
 */
function preview(store, file, name, signal) {
  return store.python.ask("results.preview", [file, name], signal); // Python decodes it, just as in a terminal.
}

/**
 * @param {Store} store
 * @param {Blob} file
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function read(store, file, name, signal) {
  return contentOf(file, name, await preview(store, file, name, signal), "");
}

/**
 * @param {Blob} file
 * @param {string} name
 * @param {import("../python/types").Preview} preview
 * @param {import("../texts.js").Content} covered what was in the box
 * @returns {import("../texts.js").Content}
 */
function contentOf(file, name, { text, isWhole }, covered) {
  return isWhole ? text : { file, name, text, under: isAttachment(covered) ? covered.under : covered };
}
