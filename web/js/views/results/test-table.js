// The table of tests. It shows the program's results after Run, and otherwise those of the set's own files.

import { announce, button, byId, fill, html, onClick } from "../../dom.js";
import { showTestResult } from "../../state/judging.js";
import { carryTestsTo, closeTests, openTest } from "../../state/opening.js";
import { inSeconds, RESULT_SIGNS } from "../card.js";
import { drawMessage, otherPuzzles } from "../messages.js";
import { SIGNS } from "./verdicts.js";

/** @typedef {import("../../state.js").Store} Store */

const NOT_THE_PROGRAM = "These are the results of the set's own files. To test your program on the set, press Run.";

/** @param {Store} store */
export function showTests(store) {
  const body = byId("test-rows");
  const results = () => (store.answers.run?.finding?.tests.length ? store.answers.run.finding : null);
  store.watch(
    () => [store.sheet.tests, results()],
    (tests, ran) => {
      byId("tests").hidden = !tests && !ran;
      byId("close-tests").hidden = !tests;
      byId("tests").classList.toggle("ran", Boolean(ran));
      fill(body);
      fill(byId("set-name"), tests && nameOf(tests.files));
      fill(byId("result-title"), ran ? "your program" : "file's result");
      fill(byId("tally"), ran ? ran.headline : tests?.tally);
      fill(byId("set-notes"), ...(tests && !ran ? drawNotes(store, tests) : []));
      if (ran) for (const [index, test] of ran.tests.entries()) body.append(drawResult(store, test, index));
      else for (const row of tests?.rows ?? []) body.append(drawRow(store, row));
      if (tests && !ran) announce(tests.tally);
    },
  );
  store.watch(
    () => [results(), store.sheet.tests, currentRow(store)],
    (_ran, _tests, row) => {
      body.querySelector("[aria-current]")?.removeAttribute("aria-current");
      body.children[row]?.setAttribute("aria-current", "true");
    },
  );
  onClick("close-tests", () => {
    closeTests(store);
    byId("open-input").focus();
  });
}

/**
 * The row whose result is in the card, or whose test is in the boxes; -1 if there is none.
 * @param {Store} store
 */
function currentRow({ answers, sheet: { tests, doc } }) {
  if (answers.run?.finding?.tests.length) return answers.question === "run" ? answers.run.row : -1;
  return tests?.opened?.pair === doc.pair ? tests.rows.findIndex(({ key }) => key === tests.opened?.key) : -1;
}

/**
 * @param {Store} store
 * @param {import("../../state/opening.js").TestSet} tests
 */
function drawNotes(store, { rows, validFor, notes }) {
  const others = otherPuzzles(validFor, "These look like tests", (puzzle) => carryTestsTo(store, puzzle));
  return [
    ...others.map(drawMessage),
    ...[...(rows.length ? [NOT_THE_PROGRAM] : []), ...notes].map((note) => html("p", { class: "aside" }, note)),
  ];
}

/**
 * The file or the folder that was opened, or else how many files were.
 * @param {import("../../types.js").Files} files
 */
function nameOf(files) {
  const tops = new Set(files.map(([path]) => path.split("/")[0]));
  return tops.size === 1 ? [...tops][0] : `${files.length.toLocaleString("en")} files`;
}

/**
 * @param {Store} store
 * @param {import("../../python/types").SetRow} test
 */
function drawRow(store, test) {
  const { name, file, result, detail, key, fixes } = test;
  const cures = fixes.map((fix) => button(fix.label, () => openTest(store, test, { fix }), { class: "cure" }));
  const row = html(
    "tr",
    { "data-result": result },
    html("td", {}, key === null ? name : nameButton(name)),
    html("td", {}, `${SIGNS[result]} ${result}`),
    html("td", {}, file && html("code", { class: "file" }, file), detail, ...cures),
  );
  row.addEventListener("click", ({ target }) => cures.some((cure) => cure === target) || openTest(store, test));
  return row;
}

/**
 * @param {Store} store
 * @param {import("../../python/types").TestResult} test
 * @param {number} index
 */
function drawResult(store, { name, result, detail, seconds }, index) {
  const row = html(
    "tr",
    { "data-result": result },
    html("td", {}, nameButton(name)),
    html("td", {}, `${RESULT_SIGNS[result]} ${result === "bug" ? "fail" : result}`),
    html("td", {}, seconds !== null && html("span", { class: "aside time" }, inSeconds(seconds)), detail),
  );
  row.addEventListener("click", () => showTestResult(store, index));
  return row;
}

/** @param {string} name its row takes the click */
const nameButton = (name) => html("button", { type: "button", class: "quiet" }, name);
