// The page's state, and the actions that change it. There is no DOM here: views watch the store and call its actions.
// Its parts, and the longer actions, are in state/.
//
// Every action ends by calling `publish`. That drops the results whose texts have changed, and lets the views redraw.

import { InputError, PythonDownError } from "./python/python.js";
import { Answers, TASKS } from "./state/answers.js";
import { changedBoxes, Doc } from "./state/doc.js";
import { Jobs } from "./state/jobs.js";
import { Languages, withLanguage } from "./state/languages.js";
import { notePaste } from "./state/pastes.js";
import { Solving } from "./state/solving.js";
import { ANY_PROBLEM, hasSolver, puzzleOf } from "./tabs.js";
import {
  BOX_NAMES,
  contentsOf,
  isAttachment,
  isBlank,
  isPrinted,
  isSameContent,
  versionOf,
  withFix,
  withVersion,
} from "./texts.js";

/** @typedef {import("./tabs.js").Tab} Tab */
/** @typedef {import("./types.js").Notice} Notice */
/** @typedef {import("./texts.js").Pair} Pair */
/** @typedef {import("./texts.js").Code} Code */
/** @typedef {import("./storage/documents.js").DocRecord} DocRecord */
/** @typedef {"input" | "output" | import("./texts.js").CodeBox} BoxName */
/** @typedef {"messages" | "run" | "search" | "result" | "proof" | "tests" | "class"} Sight a part of the page to scroll to */
/** @typedef {import("./state/solving.js").Arrival} Arrival */
/**
 * A document that has been opened in this browser tab, with all that the page knows of it but does not store.
 * @typedef {object} Sheet
 * @property {Doc} doc
 * @property {Answers} answers
 * @property {import("./state/opening.js").TestSet | null} tests the open set of tests
 * @property {Notice[]} notices messages about the visitor's last action
 */

const SAVE_AFTER_MS = 300;
const BRING_BACK = "Bring it back";

export class Store {
  /** @type {{on: Sight} | null} what to scroll to. Each request makes a new object, so that views notice a repeat */
  attention = null;
  languages = new Languages();
  jobs = new Jobs(() => this.publish());
  #documents;
  /** @type {string} the document that "Any problem" shows */
  #problem;
  /** @type {Map<string, Sheet>} by the document's id */
  #sheets = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {(() => unknown)[]} the actions that Python's failure interrupted, to be repeated when it restarts */
  #interrupted = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #saveTimer;
  #hasAskedForLanguages = false;
  #solving;

  /**
   * @param {{tabs: Tab[], tab: Tab, id?: string}} start every tab, and the tab and the document to show first
   * @param {import("./python/python.js").Python} python
   * @param {import("./storage/documents.js").Documents} documents
   * @param {{languages(): Promise<import("./state/languages.js").Catalogue>, search(): Promise<typeof import("./runners/search.js")>}} load
   */
  constructor({ tabs, tab, id }, python, documents, load) {
    this.tabs = tabs;
    this.python = python;
    this.#documents = documents;
    this.load = load;
    this.#problem = documents.last("problem") ?? ANY_PROBLEM.name;
    this.sheet = this.sheetOf(tab, id && this.has(id) ? id : undefined);
    this.#solving = new Solving(this);
    python.addEventListener("progress", () => this.publish());
    python.addEventListener("change", () => this.#onPythonChange());
    this.publish();
  }

  get doc() {
    return this.sheet.doc;
  }

  get answers() {
    return this.sheet.answers;
  }

  get tab() {
    return this.doc.tab;
  }

  /** Null on a problem's tab. */
  get puzzle() {
    return puzzleOf(this.tab);
  }

  /** The document whose class is on show. A program that was opened from a class's table still shows that table. */
  get classSheet() {
    const { classOf } = this.doc.record;
    return classOf ? this.sheetOf(this.tab, classOf) : this.sheet;
  }

  get result() {
    return this.#solving.result;
  }

  /** Whether a set of tests or a long file is open in any document. Neither is stored, so a reload closes them. */
  get hasOpenFiles() {
    return [...this.#sheets.values()].some(({ tests, doc }) => tests || contentsOf(doc.pair).some(isAttachment));
  }

  /** The value of `body[data-state]`. */
  get phase() {
    if (this.python.state !== "ready") return this.python.state === "loading" ? "loading" : "error";
    return this.jobs.running.size ? "running" : this.jobs.outcome;
  }

  /**
   * Calls `draw` now, and whenever one of the values that `select` gives has changed.
   * @template {unknown[]} Values
   * @param {() => [...Values]} select
   * @param {(...values: NoInfer<Values>) => void} draw
   */
  watch(select, draw) {
    /** @type {unknown[] | null} */
    let drawn = null;
    const check = () => {
      const values = select();
      if (drawn?.every((value, index) => value === values[index])) return;
      drawn = values;
      draw(...values);
    };
    this.#watchers.push(check);
    check();
  }

  // Documents

  /**
   * Shows a document. With no id, a tab that has a solver shows the visitor's own, and "Any problem" its last one.
   * @param {Tab} tab
   * @param {string} [id]
   * @param {Arrival} [arrival]
   */
  choose(tab, id, arrival) {
    const sheet = this.sheetOf(tab, id);
    this.#documents.setLast("puzzle", tab.name);
    if (tab === ANY_PROBLEM) {
      this.#problem = sheet.doc.id;
      this.#documents.setLast("problem", sheet.doc.id);
    }
    if (sheet !== this.sheet) {
      this.doc.sync();
      this.endTasks("Stopped when you left for something else.");
      this.sheet.notices = [];
      this.sheet = sheet;
    }
    this.doc.sync();
    this.publish(arrival);
  }

  /**
   * Shows some texts as a new document.
   * @param {Partial<DocRecord>} fields
   * @param {Tab} tab
   */
  create(fields, tab = ANY_PROBLEM) {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    if (Object.keys(fields).length) this.sheetOf(tab, id).doc.set(fields);
    this.choose(tab, id);
  }

  /** @param {string} id */
  has(id) {
    return this.#sheets.has(id) || Boolean(this.#documents.read(id));
  }

  /** Every document by its id, including those that storage has had no room for. */
  records() {
    this.sync();
    const records = this.#documents.all();
    for (const [id, { doc }] of this.#sheets) if (doc.unsaved) records.set(id, doc.record);
    return records;
  }

  /**
   * Opens a document without showing it.
   * @param {Tab} tab
   */
  sheetOf(tab, id = hasSolver(tab) ? tab.name : this.#problem) {
    if (!this.#sheets.has(id)) {
      const sheet = { doc: new Doc(id, tab, this.#documents), tests: null, notices: [] };
      this.#sheets.set(id, Object.assign(sheet, { answers: new Answers(sheet) }));
    }
    return /** @type {Sheet} */ (this.#sheets.get(id));
  }

  /** Catches up with other browser tabs, and stores what has changed here. Returns whether a reload would lose nothing. */
  sync() {
    const { pair, code } = this.doc;
    const docs = [...this.#sheets.values()].map(({ doc }) => doc).filter((doc) => doc.unsaved || doc === this.doc);
    for (const doc of docs) doc.sync();
    if (this.doc.pair !== pair || this.doc.code !== code) {
      this.sheet.notices = [{ level: "note", text: "Another tab has changed these texts." }];
    }
    this.publish();
    return docs.every((doc) => !doc.unsaved);
  }

  // The texts

  /**
   * Takes an edit that the visitor made in a box.
   * @param {BoxName} box
   * @param {import("./texts.js").Text} text
   * @param {"typed" | "pasted" | "restored"} how
   * @param {boolean} [isWhole] whether it replaced most of the text, which is then kept as an earlier version
   */
  edit(box, text, how, isWhole) {
    const { doc } = this;
    if (box === "input" || box === "output") {
      doc.set({ pair: merged(doc.pair, { [box]: text }) });
      this.sheet.notices = [];
    } else {
      const change = this.changeOfBox(doc, box, text, how === "typed", isWhole && how !== "restored");
      if (isWhole) doc.replaceCode(change);
      else doc.editCode(change(doc.code));
    }
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => this.sync(), SAVE_AFTER_MS);
    this.publish({ how, maySplit: how === "pasted" && box === "input" });
  }

  /**
   * The change that puts a text in one box.
   * @param {Doc} doc
   * @param {import("./texts.js").CodeBox} box
   * @param {import("./texts.js").Text} text
   * @param {boolean} isTyped
   * @param {boolean} [isNewProgram] whether it may be meant for a problem whose statement is still to come
   * @returns {(code: Code) => Code}
   */
  changeOfBox(doc, box, text, isTyped, isNewProgram) {
    return (code) => {
      if (box === "statement" || box === "format") return { ...code, [box]: text };
      if (isNewProgram && !puzzleOf(doc.tab)) notePaste(doc, box);
      return this.languages.withProgram(code, box, text, isTyped);
    };
  }

  /**
   * Undo and Redo of the input and its output.
   * @param {"replaced" | "undone"} list Undo takes from the first, and Redo from the second
   * @param {Pair} [pair] if not the last
   */
  restore(list, pair) {
    this.doc.restorePair(list, pair);
    this.sheet.notices = [];
    this.publish();
  }

  /** @param {import("./texts.js").Version[]} versions to put back in their boxes */
  restoreVersions(versions, sheet = this.sheet) {
    this.replace(sheet, (code) => versions.reduce(withVersion, code), null);
  }

  get #sample() {
    return this.puzzle?.sample ?? this.doc.code.samples?.[0]?.input ?? "";
  }

  loadSample() {
    this.replace(this.sheet, { input: this.#sample, output: "", origin: "sample" }, "The sample");
  }

  /** Puts the sample in Input. An output that is already there stays, and is checked against it. */
  tryExample() {
    const query = isBlank(this.doc.pair.output) ? this.result.selection?.number : undefined;
    this.replace(this.sheet, { input: this.#sample, origin: "sample" }, "The sample", { query });
  }

  /**
   * @param {string} input
   * @param {string} output
   */
  loadFromLesson(input, output) {
    this.replace(this.sheet, { input, output, origin: "sample" }, "The lesson's example", { attend: "proof" });
  }

  /** @param {import("./python/types").Fix} fix a correction that Python suggested for the present input */
  applyFix(fix) {
    const { input, output, hasOutput } = this.doc.pair;
    if (isAttachment(input)) return;
    this.replace(this.sheet, { input: withFix(input, fix), output, hasOutput }, null, { maySplit: true });
  }

  /** @param {Tab} puzzle the one that the present input is valid for */
  carryTextsTo(puzzle) {
    const { pair } = this.doc;
    this.choose(puzzle);
    this.replace(this.sheet, isPrinted(pair) ? { ...pair, output: "" } : pair, "What you brought", { maySplit: true });
  }

  /**
   * Overwrites the pair or the code. If that hides a text of the visitor's, a note says so and offers it back.
   * @param {Sheet} sheet
   * @param {Partial<Pair> | ((code: Code) => Code)} change
   * @param {string | null} what the note's subject, such as "The sample"; null for no note
   * @param {Partial<Arrival>} [arrival]
   */
  replace(sheet, change, what, arrival) {
    const { names, offer } =
      change instanceof Function ? this.#replaceCode(sheet, change) : this.#replacePair(sheet, change);
    const text = `${what} replaced ${names.join(" and ")}.`;
    sheet.notices = what && names.length ? [{ level: "note", text, offers: [offer] }] : [];
    this.publish({ how: "replaced", ...arrival });
  }

  /**
   * @param {Sheet} sheet
   * @param {(code: Code) => Code} change
   */
  #replaceCode(sheet, change) {
    const before = sheet.doc.replaceCode(change);
    const lost = changedBoxes(before, sheet.doc.code).filter((box) => !isBlank(before[box] ?? ""));
    const versions = lost.map((box) => versionOf(before, box));
    const offer = { label: BRING_BACK, act: () => this.restoreVersions(versions, sheet) };
    return { names: lost.map((box) => BOX_NAMES[box]), offer };
  }

  /**
   * @param {Sheet} sheet
   * @param {Partial<Pair>} change
   */
  #replacePair({ doc }, change) {
    const before = doc.replacePair((pair) => merged(pair, change));
    const isVisitors = !before.origin || before.origin === "link" || before.origin === "file";
    const lost = /** @type {const} */ (["input", "output"]).filter(
      (side) => isVisitors && !isBlank(before[side]) && !isSameContent(before[side], doc.pair[side]),
    );
    return { names: lost.map((side, at) => (at ? side : `your ${side}`)), offer: this.offerBack(before) };
  }

  /** @param {Pair} pair */
  offerBack(pair) {
    return { label: BRING_BACK, act: () => this.restore("replaced", pair) };
  }

  /**
   * @param {import("./texts.js").ProgramBox} box
   * @param {string} id
   */
  chooseLanguage(box, id) {
    this.doc.editCode(withLanguage(this.doc.code, box, id));
    this.sync();
  }

  async loadLanguages() {
    this.#hasAskedForLanguages = true;
    this.languages.catalogue = await this.load.languages();
    this.publish();
  }

  // Jobs and messages

  /** If Input is empty, it solves the sample. */
  solve() {
    this.answers.show("solve");
    if (isBlank(this.doc.pair.input)) return this.tryExample();
    this.sheet.notices = [];
    this.#solving.solveNow();
    this.publish();
  }

  stop() {
    const keepFailure = this.jobs.running.get("search")?.onStop;
    this.endTasks("Stopped before there was an answer.");
    keepFailure?.();
    const others = [...this.jobs.running.keys()].filter((name) => this.jobs.cancel(name));
    if (others.length) this.sheet.notices = [{ level: "note", text: "Stopped." }];
    this.publish();
  }

  /** Starts Python again after its failure. */
  retry() {
    this.python.revive();
    if (!isBlank(this.doc.pair.input)) this.solve();
  }

  /** @param {Notice[]} notices the messages to show, in place of the last ones */
  tell(...notices) {
    this.sheet.notices = notices;
    if (notices.length) this.attend("messages");
    this.publish();
  }

  /** @param {Sight} on */
  attend(on) {
    this.attention = { on };
  }

  /**
   * Shows why something that the visitor asked for did not happen.
   * @param {unknown} error
   * @param {() => unknown} [again] what to do once Python is back, if it was Python that failed
   */
  report(error, again) {
    if (error instanceof PythonDownError) this.#interrupted.push(...(again ? [again] : []));
    else if (error instanceof InputError) this.tell(...error.problem.messages);
    else if (!(error instanceof Error)) this.tell({ level: "error", text: String(error) });
    else if (error.name !== "AbortError") this.tell({ level: "error", text: error.message });
  }

  /**
   * Reports files that could not be opened. It also hides the last result, which the visitor would take for theirs.
   * @param {Sheet} sheet
   * @param {unknown} error
   * @param {() => unknown} again
   */
  reportUnopened(sheet, error, again) {
    if (sheet === this.sheet) {
      this.answers.show("solve");
      this.#solving.withdraw();
    }
    this.report(error, again);
  }

  /**
   * Starts a job, in place of any that has the same name. If Python has failed, it is started again first.
   * @template T
   * @param {unknown} name
   * @param {string} status
   * @param {import("./state/jobs.js").Work<T>} work
   * @param {(error: unknown) => void} [onError]
   */
  run(name, status, work, onError = (error) => this.report(error)) {
    this.python.revive();
    return this.jobs.run(name, status, work, onError);
  }

  /**
   * As `run`, but if a job of this name is under way, it waits for that job's value instead.
   * @template T
   * @param {unknown} name any value that tells this work from other work
   * @param {string} status
   * @param {import("./state/jobs.js").Work<T>} work
   * @returns {Promise<T | undefined>}
   */
  runOnce(name, status, work) {
    return this.jobs.running.get(name)?.value ?? this.run(name, status, work);
  }

  /**
   * Ends Run and "Find my bug", if they are under way.
   * @param {string} note what to show in place of the answer
   * @param {readonly import("./state/answers.js").Task[]} tasks
   */
  endTasks(note, tasks = TASKS) {
    for (const task of tasks.filter((name) => this.jobs.cancel(name))) {
      this.answers.set(task, { note });
      this.answers.show(task);
    }
  }

  #onPythonChange() {
    const { state } = this.python;
    if (state === "failed") this.attend("messages");
    if (state === "loading") for (const again of this.#interrupted.splice(0)) again();
    this.publish();
  }

  /** @param {Arrival} [arrival] how the pair came to be in the boxes, if it has just changed */
  publish(arrival = { how: "restored" }) {
    this.endTasks("Stopped, because the texts were changed.", this.answers.dropStale());
    const needsLanguages = this.python.state === "ready" || !isBlank(this.doc.code.program);
    if (needsLanguages && !this.#hasAskedForLanguages) this.loadLanguages().catch(() => {}); // Run will say why.
    this.#solving.follow(arrival);
    for (const check of this.#watchers) check();
  }
}

/**
 * The pair with its input changed, or its output, or both. If the side that stays was written by the visitor, the
 * result counts as their own and has no origin. An output that a program printed is dropped when the input changes.
 * @param {Pair} pair
 * @param {Partial<Pair>} change
 * @returns {Pair}
 */
function merged(pair, change) {
  const { input = pair.input, output = isPrinted(pair) ? "" : pair.output } = change;
  const left = [change.input === undefined ? input : "", change.output === undefined ? output : ""];
  const origin = pair.origin || left.every(isBlank) ? change.origin : undefined;
  return { input, output, origin, hasOutput: change.hasOutput };
}
