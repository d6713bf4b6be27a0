// The table of a class. This file and its style sheet are loaded when it is first wanted.

import styles from "../../css/class.css" with { type: "text" };
import { announce, button, byId, field, fill, html } from "../dom.js";
import { CLASS_JOB } from "../state/answers.js";
import { checkAll, keepFewestTests, openRow, removePrograms, reportOn, rowsOf, tableFile } from "../state/class.js";
import { openPrograms } from "../state/opening.js";
import { watchChooser } from "./boxes/picker.js";
import { RESULT_SIGNS } from "./card.js";
import { downloadFile } from "./export.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {ReturnType<typeof rowsOf>[number]} Row */

const EMPTY =
  "Open or drop up to 200 programs, a folder or a zip. Check all judges each on the tests, and then searches.";
const LONGEST_INPUT = 120;

/** @param {Store} store */
export function showClassTable(store) {
  document.head.append(html("style", {}, styles));
  /** @type {(label: string, action: () => unknown, name?: string) => HTMLButtonElement} */
  const quiet = (label, action, name) =>
    /** @type {HTMLButtonElement} */ (button(label, action, { class: "quiet", "aria-label": name }));
  const check = /** @type {HTMLButtonElement} */ (
    button("Check all", () => checkAll(store), { class: "primary", id: "check-all" })
  );
  const download = quiet("Download table", () => downloadFile(tableFile(store), "class.csv"));
  const keep = quiet("", () => downloadFile(keepFewestTests(store), "fewest-tests.zip"));
  const back = quiet("Back to your own program", () => store.choose(store.tab, store.classSheet.doc.id));
  const shownName = html("span", { class: "aside" });
  const shownRow = html("span", { id: "shown-row" }, shownName, back);
  const remove = quiet("Remove all", () => removePrograms(store));
  const folder = quiet("Folder", () => {}, "Open a folder of programs");
  const folderChooser = html("input", { type: "file", webkitdirectory: "", hidden: "" });
  watchChooser(folder, folderChooser, (files) => openPrograms(store, files));
  const open = quiet("Open", () => field("programs-file").click(), "Open many programs");
  const [tally, head, body] = [html("span", { class: "aside" }), html("tr"), html("tbody")];
  const table = html("table", {}, html("thead", {}, head), body);
  const empty = html("p", { class: "empty" }, EMPTY);
  fill(
    byId("class"),
    html("div", { class: "panel-head" }, html("h2", {}, "Class ", tally), open, folder, folderChooser, remove),
    empty,
    html("div", { class: "table-scroll" }, table),
    html("div", { class: "panel-foot" }, check, download, keep, shownRow),
  );

  store.watch(
    () => [store.classSheet.doc.record.others, reportOn(store.classSheet), store.jobs.running.has(CLASS_JOB)],
    (others = [], report, isRunning) => {
      const rows = rowsOf(store.classSheet);
      const hasExpected = others.some(({ expected }) => expected);
      const heads = ["program", "result", hasExpected && "its folder expects", "smallest failing input", "line"];
      fill(head, ...heads.map((text) => text && html("th", { scope: "col" }, text)));
      const focused = body.querySelector(":focus")?.textContent;
      fill(body, ...rows.map((row) => drawRow(store, row, hasExpected)));
      for (const name of body.querySelectorAll("button")) if (name.textContent === focused) name.focus();
      fill(tally, tallyOf(rows, Boolean(report && !report.isComplete && !isRunning)));
      if (report?.isComplete) announce(tally.textContent);
      const fewest = report?.isComplete ? (report.standings?.fewest.length ?? 0) : 0;
      fill(keep, `Keep the ${fewest === 1 ? "one test that catches" : `${fewest} tests that catch`} every bug`).hidden =
        !fewest;
      empty.hidden = others.length > 0;
      table.hidden = remove.hidden = !others.length;
      check.disabled = !others.length;
      download.disabled = !report?.findings.size;
    },
  );
  store.watch(
    () => [store.doc.record.classOf && store.doc.record.rowName, body.firstChild],
    (name, _rows) => {
      shownRow.hidden = !name;
      fill(shownName, `${name} is shown below.`);
      for (const row of body.rows) row.ariaCurrent = row.cells[0].textContent === name ? "true" : null;
    },
  );
}

/**
 * @param {Row[]} rows
 * @param {boolean} wasStopped
 */
function tallyOf(rows, wasStopped) {
  const results = rows.flatMap(({ finding }) => finding?.result ?? []);
  const counts = [...new Set(results)].map((result) => `${results.filter((each) => each === result).length} ${result}`);
  const mistakes = new Set(rows.flatMap(({ mistake }) => mistake ?? [])).size;
  const parts = [rows.length > 0 && `${rows.length} program${rows.length > 1 ? "s" : ""}`, counts.join(", ")];
  return [...parts, mistakes > 1 && `${mistakes} ways of failing`, wasStopped && "stopped before the end"]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Store} store
 * @param {Row} row
 * @param {boolean} hasExpected
 */
function drawRow(store, { other, finding, mistake, isFirst }, hasExpected) {
  const input = (finding?.reason && finding.shown?.input.trim().replaceAll("\n", " ⏎ ")) || "";
  const row = html(
    "tr",
    { "data-result": finding?.result ?? "none", class: isFirst ? "first" : undefined },
    html("td", {}, html("button", { type: "button", class: "quiet" }, other.name)),
    html(
      "td",
      {},
      finding && `${RESULT_SIGNS[finding.result]} ${finding.headline}`,
      mistake !== null && html("span", { class: "mistake" }, `mistake ${mistake}`),
    ),
    hasExpected && html("td", { class: "expected" }, other.expected),
    html(
      "td",
      { class: "input" },
      input && html("code", {}, input.length > LONGEST_INPUT ? `${input.slice(0, LONGEST_INPUT)}…` : input),
    ),
    html(
      "td",
      { class: "line" },
      finding?.reason && finding.program === "yours" && finding.line !== null && `line ${finding.line}`,
    ),
  );
  row.addEventListener("click", () => openRow(store, other));
  return row;
}
