// Actions that bring texts in: files, sets of tests and generated inputs.

import { isAttachment, withFix } from "./texts.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../state.js").Sheet} Sheet */
/** @typedef {import("../types.js").Files} Files */
/** @typedef {import("../python/types").CheckedSet & {files: Files, opened: {index: number, pair: object} | null}} TestSet */

let filesOpened = 0;

/**
 * Files go to the puzzle that was showing when they were chosen, however long they take.
 * @param {Store} store
 * @param {Promise<Files>} arriving
 * @param {import("../state.js").BoxName} box
 */
export function openFiles(store, arriving, box, sheet = store.sheet) {
  if (box === "input") closeTests(store, sheet);
  store.tell();
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal) => {
    const files = await arriving;
    signal.throwIfAborted();
    const [name, file] = files[0] ?? [];
    const seen = files.length === 1 && !name.includes("/") && (await preview(store, file, name, signal));
    if (!seen || seen.isTestSet) return void checkTests(store, sheet, files);
    if (box === "program" && !seen.isWhole) throw new Error(`${name} is not a program: it is binary, or too long.`);
    const content = box === "program" ? seen.text : contentOf(file, name, seen, sheet.desk.pair[box]);
    const about = box === "program" ? {} : { origin: /** @type {const} */ ("file"), hasOutput: box === "output" };
    store.replace(sheet, { [box]: content, ...about }, name, { maySplit: box === "input" });
  };
  const again = () => openFiles(store, arriving, box, sheet);
  return store.run(`open ${++filesOpened}`, "Opening…", work, (error) => store.report(error, again));
}

/**
 * @param {Store} store
 * @param {Sheet} sheet
 * @param {Files} files
 */
function checkTests(store, sheet, files) {
  closeTests(store, sheet);
  const { name } = sheet.desk.puzzle;
  /** @type {import("./jobs.js").Work<void>} */
  const work = async (signal, progress) => {
    const checked = await store.python.ask("sets.check", [name, files], signal, progress);
    sheet.tests = { ...checked, files, opened: null };
    if (sheet !== store.sheet) return;
    store.attend("tests");
    if (checked.rows.length === 1 && checked.rows[0].result !== "error") openTest(store, 0);
  };
  store.run(`tests ${name}`, "Checking…", work, (error) => store.report(error, () => checkTests(store, sheet, files)));
}

/**
 * @param {Store} store
 * @param {import("../types.js").Puzzle} puzzle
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
  store.jobs.cancel(`tests ${sheet.desk.puzzle.name}`);
  store.publish();
}

/**
 * @param {Store} store
 * @param {number} index a row of the table
 * @param {import("../python/types").Fix} [fix] to make to its input on the way
 */
export function openTest(store, index, fix) {
  const { sheet } = store;
  const { name, key = null } = sheet.tests?.rows[index] ?? { name: "" };
  if (!sheet.tests || key === null) return;
  const { tests } = sheet;
  store.run("load", "Opening…", async (signal) => {
    const test = await store.python.ask("sets.open", [tests.files, key], signal);
    let input = await read(store, test.input, name, signal);
    if (fix && !isAttachment(input)) input = withFix(input, fix);
    const output = test.output ? await read(store, test.output, name, signal) : "";
    const hasOutput = Boolean(test.output); // If not, the input may be a whole sample, which has its own.
    store.replace(sheet, { input, output, origin: "test", hasOutput }, `Test ${name}`, { maySplit: !hasOutput });
    tests.opened = { index, pair: sheet.desk.pair };
  });
}

/**
 * Loads a generated input, and resolves to its file.
 * @param {Store} store
 * @param {string | null} kind null for the one that joins many kinds
 * @param {string} seed
 */
export function loadGenerated(store, kind, seed) {
  const { sheet, puzzle } = store;
  return store.runOnce(`generate ${puzzle.name} ${kind} ${seed}`, "Generating…", async (signal, progress) => {
    const file = await (kind === null
      ? store.python.ask("inputs.joined", [puzzle.name, seed], signal, progress)
      : store.python.ask("inputs.generate", [puzzle.name, kind, seed], signal, progress));
    const input = await read(store, file, `${kind ?? "tricky"}.in`, signal);
    store.replace(sheet, { input, output: "", origin: "test" }, "The tricky input", { isBackground: kind === null });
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
 * @param {import("./texts.js").Content} covered what was in the box
 * @returns {import("./texts.js").Content}
 */
function contentOf(file, name, { text, isWhole }, covered) {
  return isWhole ? text : { file, name, text, under: isAttachment(covered) ? covered.under : covered };
}
