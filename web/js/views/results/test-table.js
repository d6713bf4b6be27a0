// The results of a set of tests, each row of which opens its test.

import { announce, button, byId, fill, html, onClick } from "../../dom.js";
import { carryTestsTo, closeTests, openTest } from "../../state/opening.js";
import { drawMessage, otherPuzzles } from "../messages.js";
import { SIGNS } from "./verdicts.js";

/** @typedef {import("../../state.js").Store} Store */

/** @param {Store} store */
export function showTests(store) {
  const body = byId("test-rows");
  store.watch(
    () => [store.sheet.tests],
    (tests) => {
      byId("tests").hidden = !tests;
      fill(body);
      if (!tests) return;
      for (const [index, row] of tests.rows.entries()) body.append(drawRow(store, row, index));
      fill(byId("set-name"), nameOf(tests.files));
      fill(byId("tally"), tests.tally);
      const others = otherPuzzles(tests.validFor, "These look like tests", (puzzle) => carryTestsTo(store, puzzle));
      fill(
        byId("set-notes"),
        ...others.map(drawMessage),
        ...tests.notes.map((note) => html("p", { class: "aside" }, note)),
      );
      announce(tests.tally);
    },
  );
  store.watch(
    () => [store.sheet.tests?.opened, store.desk.pair],
    (opened, pair) => {
      body.querySelector("[aria-current]")?.removeAttribute("aria-current");
      if (opened?.pair === pair) body.children[opened.index].ariaCurrent = "true";
    },
  );
  onClick("close-tests", () => {
    closeTests(store);
    byId("open-input").focus();
  });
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
 * @param {import("../../python/types").SetRow} row
 * @param {number} index
 */
function drawRow(store, { name, file, result, detail, key, fixes }, index) {
  const cures = fixes.map((fix) => button(fix.label, () => openTest(store, index, fix), { class: "cure" }));
  const row = html(
    "tr",
    { "data-result": result },
    html("td", {}, key === null ? name : html("button", { type: "button", class: "quiet" }, name)),
    html("td", {}, `${SIGNS[result]} ${result}`),
    html("td", {}, file && html("code", { class: "file" }, file), detail, ...cures),
  );
  row.addEventListener("click", ({ target }) => cures.some((cure) => cure === target) || openTest(store, index));
  return row;
}
