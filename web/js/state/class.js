// A class: many programs for one document, and what "Check all" has found about them. Loaded when it is first wanted.
//
// The programs are stored with the document. Like any result, the findings are not, and they go when their texts change.

import { PROGRAMS, withVersion } from "../texts.js";
import { CLASS_JOB } from "./answers.js";
import { conclude, problemTexts, programsOf } from "./judging.js";
import { settlePastes } from "./pastes.js";
import { keepAsTest, MOST_KEPT } from "./samples.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../state.js").Sheet} Sheet */
/** @typedef {import("../python/types").Finding} Finding */
/** @typedef {import("../python/types").Submission} Submission */
/**
 * @typedef {object} Report what Check all has found so far
 * @property {unknown[]} basis all that it was made from
 * @property {Map<Submission, Finding>} findings
 * @property {Submission[][]} groups those that have been searched, with those that fail in the same way together
 * @property {import("../python/types").Standings | null} standings
 * @property {boolean} isComplete
 */

/** @type {WeakMap<Sheet, Report>} */
const reports = new WeakMap();

/** @param {Sheet} sheet */
const basisOf = ({ doc: { code, record }, tests }) => [
  ...PROGRAMS.slice(1).flatMap((box) => [code[box], code.languages?.[box]]),
  ...[code.format, code.samples, record.others, tests?.files],
];

/**
 * Null once the texts that it was made from have changed.
 * @param {Sheet} sheet
 */
export function reportOn(sheet) {
  const [report, basis] = [reports.get(sheet), basisOf(sheet)];
  return report?.basis.every((value, index) => value === basis[index]) ? report : null;
}

/**
 * Adds programs to the class. One that has the name of an earlier one takes its place.
 * @param {Store} store
 * @param {import("../types.js").Files} files
 * @param {AbortSignal} signal
 * @param {Sheet} sheet
 */
export async function addPrograms(store, files, signal, sheet) {
  const namesOf = (/** @type {{name: string}[]} */ programs = []) => programs.map(({ name }) => name);
  const added = await store.python.ask("classes.open", [files, namesOf(sheet.doc.record.others)], signal);
  const staying = sheet.doc.record.others?.filter(({ name }) => !namesOf(added).includes(name)) ?? [];
  setPrograms(store, sheet, [...staying, ...added]);
  store.attend("class");
}

/** @param {Store} store */
export function removePrograms(store) {
  const sheet = store.classSheet;
  const { others } = sheet.doc.record;
  setPrograms(store, sheet, undefined);
  const offers = [{ label: "Bring them back", act: () => setPrograms(store, sheet, others) }];
  store.tell({ level: "note", text: "The class's programs were removed.", offers });
}

/** @type {(store: Store, sheet: Sheet, others: Submission[] | undefined) => void} */
function setPrograms(store, { doc }, others) {
  doc.sync();
  doc.set({ others });
  doc.sync();
  store.tell();
}

/** @param {Store} store */
export function checkAll(store) {
  const { python, jobs, puzzle } = store;
  const sheet = store.classSheet;
  const { code, record } = sheet.doc;
  const others = record.others ?? [];
  /** @type {Report} */
  let report = { basis: basisOf(sheet), findings: new Map(), groups: [], standings: null, isComplete: false };
  /** @param {Partial<Report>} change */
  const update = (change) => {
    report = { ...report, ...change };
    reports.set(sheet, report);
    store.publish();
  };
  store.endTasks("Stopped for Check all.");
  if (!puzzle) settlePastes(sheet.doc);
  update({});
  return store.run(CLASS_JOB, "Checking the class…", async (signal, progress) => {
    const [runners] = await Promise.all([store.load.search(), store.loadLanguages()]);
    // Python keeps the class's inputs, so the work cannot go on in another worker.
    python.addEventListener("change", () => python.state === "loading" && jobs.cancel(CLASS_JOB), { signal });
    const helpers = programsOf(store, code).filter(({ box }) => box !== "program");
    const problem = puzzle?.name ?? problemTexts(code);
    /** @type {(other: Submission, request: import("../runners/search.js").Request) => Promise<void>} */
    const judge = async (other, request) => {
      const programs = [
        { box: /** @type {const} */ ("program"), program: other.text, language: other.language },
        ...helpers,
      ];
      const done = report.findings.size;
      /** @type {import("../types.js").Progress} */
      const show = (status) => progress(`${other.name}: ${status}`, done / others.length);
      const finding = await runners.judge({ request, problem, programs }, python, signal, show);
      report.findings.set(other, finding);
    };
    const runnable = others.filter((other) => [other, ...helpers].every(({ language }) => runners.canRun(language)));
    for (const other of others.filter((each) => !runnable.includes(each))) await judge(other, ["classes.takeTurn"]);
    const sources = [String(code.statement ?? ""), String(code.trusted ?? ""), ...runnable.map(({ text }) => text)];
    /** @type {import("../python/types").ClassOptions | null} */
    let options = { expected: runnable.map(({ expected }) => expected), files: sheet.tests?.files ?? [], sources };
    /** @type {number | null} */
    let turn = runnable.length ? 0 : null;
    while (turn !== null && reportOn(sheet)) {
      await judge(runnable[turn], ["classes.takeTurn", turn, options]);
      const standings = await python.ask("classes.standings", [], signal);
      update({ standings, groups: standings.groups.map((group) => group.map((index) => runnable[index])) });
      [turn, options] = [standings.nextTurn, null];
    }
    update({ isComplete: turn === null });
  });
}

/**
 * Shows a program of the class, with its finding, in a document that each row takes over in turn.
 * @param {Store} store
 * @param {Submission} other
 */
export function openRow(store, other) {
  const sheet = store.classSheet;
  const { id, tab, code } = sheet.doc;
  const finding = reportOn(sheet)?.findings.get(other);
  const row = store.sheetOf(tab, `class ${id}`);
  row.doc.replaceCode(() => withVersion(code, { box: "program", text: other.text, language: other.language }));
  row.doc.set({ classOf: id, rowName: other.name, title: `${other.name}, from a class` });
  row.doc.replacePair(() => ({ input: "", output: "" }));
  store.choose(tab, row.doc.id);
  if (finding) conclude(store, "search", finding);
}

/**
 * Keeps the fewest tests that catch every wrong program. On a puzzle, or if they are too large, it resolves to a zip of them.
 * @param {Store} store
 */
export async function keepFewestTests(store) {
  const sheet = store.classSheet;
  const tests = reportOn(sheet)?.standings?.fewest ?? [];
  const isKept =
    !store.puzzle &&
    tests.length <= MOST_KEPT &&
    tests.every(({ input, answer }) => keepAsTest(sheet.doc, { input, expected: answer }));
  if (!isKept)
    return store.runOnce(tests, "Preparing the file…", (signal) =>
      store.python.ask("classes.testsAsZip", [tests], signal),
    );
  sheet.doc.sync();
  store.tell({ level: "note", text: "They are now among the problem's tests, which Run checks." });
}

/**
 * The rows of the table, in its order, each with the number of programs that fail in its way.
 * @param {Sheet} sheet
 */
export function rowsOf(sheet) {
  const report = reportOn(sheet);
  const judged = report?.groups ?? [];
  const rest = (sheet.doc.record.others ?? []).filter((other) => !judged.some((group) => group.includes(other)));
  return [...judged, ...rest.map((other) => [other])].flatMap((group, index) =>
    group.map((other) => {
      const finding = report?.findings.get(other) ?? null;
      const isMistake = finding?.result === "bug" || finding?.result === "unconfirmed";
      return { other, finding, mistake: isMistake ? index + 1 : null, isFirst: other === group[0] };
    }),
  );
}

/**
 * Resolves to the table as a CSV file.
 * @param {Store} store
 */
export function tableFile(store) {
  const heads = ["name", "result", "mistake", "finding", "line", "input", "answer", "output", "expected verdict"];
  const rows = rowsOf(store.classSheet).map(({ other, finding, mistake }) => {
    const { input, expected, output } = finding?.shown ?? {};
    const cells = [other.name, finding?.result, mistake, finding?.headline, finding?.line, input, expected, output];
    return [...cells, other.expected].map((cell) => String(cell ?? ""));
  });
  return store.run("table", "Preparing the file…", (signal) =>
    store.python.ask("classes.asCsv", [[heads, ...rows]], signal),
  );
}
