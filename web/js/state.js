// All the page's state, and every action on it. There is no DOM here: views watch the store, and call its actions.
// Its parts, and the longer actions, are in state/.
//
// Every change ends in `publish`, which drops whatever was made from texts that are no longer in the boxes.

import { InputError, PythonDownError } from "./python/python.js";
import { Answers, TASKS } from "./state/answers.js";
import { Draft } from "./state/draft.js";
import { Jobs } from "./state/jobs.js";
import { Languages, withLanguage } from "./state/languages.js";
import { Solving } from "./state/solving.js";
import { contentsOf, isAttachment, isBlank, isEmpty, isPrinted, isSameContent, isSamePart, withFix } from "./texts.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Notice} Notice */
/** @typedef {import("./texts.js").Pair} Pair */
/** @typedef {import("./texts.js").Part} Part */
/** @typedef {"input" | "output" | (typeof import("./texts.js").CODE_BOXES)[number]} BoxName */
/** @typedef {"messages" | "run" | "search" | "result" | "proof" | "tests"} Sight something to bring into view */
/** @typedef {import("./state/solving.js").Arrival} Arrival */
/**
 * All that belongs to one puzzle, or to the "Any problem" tab.
 * @typedef {object} Sheet
 * @property {Draft} draft
 * @property {Answers} answers
 * @property {import("./state/opening.js").TestSet | null} tests
 * @property {Notice[]} notices about what the visitor last did
 */

const SAVE_AFTER_MS = 300;

export class Store {
  /** @type {{on: Sight} | null} a new object each time */
  attention = null;
  languages = new Languages();
  jobs = new Jobs(() => this.publish());
  #drafts;
  /** @type {Map<Puzzle, Sheet>} */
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
   * @param {Puzzle} puzzle
   * @param {import("./python/python.js").Python} python
   * @param {import("./storage/drafts.js").Drafts} drafts
   * @param {{languages(): Promise<import("./state/languages.js").Catalogue>, search(): Promise<typeof import("./runners/search.js")>}} load
   */
  constructor(puzzle, python, drafts, load) {
    this.python = python;
    this.#drafts = drafts;
    this.load = load;
    this.sheet = this.sheetOf(puzzle);
    this.#solving = new Solving(this);
    python.addEventListener("progress", () => this.publish());
    python.addEventListener("change", () => this.#onPythonChange());
    this.publish();
  }

  get draft() {
    return this.sheet.draft;
  }

  get answers() {
    return this.sheet.answers;
  }

  get puzzle() {
    return this.draft.puzzle;
  }

  get result() {
    return this.#solving.result;
  }

  /** Whether a set of tests or a long file is open on any tab. Neither is stored, so a reload closes them. */
  get hasOpenFiles() {
    return [...this.#sheets.values()].some(({ tests, draft }) => tests || contentsOf(draft.pair).some(isAttachment));
  }

  /** As `body[data-state]` gives it. */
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

  // The texts

  /** @param {Puzzle} puzzle */
  choose(puzzle) {
    this.#drafts.lastPuzzle = puzzle.name;
    if (puzzle === this.puzzle) return;
    this.draft.sync();
    this.endTasks("Stopped when you left this tab.");
    this.sheet.notices = [];
    this.sheet = this.sheetOf(puzzle);
    this.draft.sync();
    this.publish();
  }

  /**
   * @param {BoxName} box
   * @param {import("./texts.js").Text} text
   * @param {"typed" | "pasted" | "restored"} how
   */
  edit(box, text, how) {
    const { draft } = this;
    if (box === "input" || box === "output") {
      draft.edit(merged(draft.pair, { [box]: text }));
      this.sheet.notices = [];
    } else if (box === "statement" || box === "format") draft.edit({ ...draft.code, [box]: text });
    else draft.edit(this.languages.withProgram(draft.code, box, text, how === "typed"));
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => this.sync(), SAVE_AFTER_MS);
    this.publish({ how, maySplit: how === "pasted" && box === "input" });
  }

  /** Catches up with other tabs, and stores what has changed here. Returns whether a reload would lose nothing. */
  sync() {
    const { pair, code } = this.draft;
    const drafts = [...this.#sheets.values()].map(({ draft }) => draft);
    for (const draft of drafts) draft.sync();
    if (this.draft.pair !== pair || this.draft.code !== code) {
      this.sheet.notices = [{ level: "note", text: "Another tab has changed these texts." }];
    }
    this.publish();
    return drafts.every((draft) => !draft.unsaved);
  }

  /**
   * @param {"replaced" | "undone"} history Undo takes from the first, and Redo from the second
   * @param {Part} [part] if not the last
   */
  restore(history, part) {
    this.draft.restore(history, part);
    this.sheet.notices = [];
    this.publish();
  }

  loadSample() {
    this.replace(this.sheet, { input: this.puzzle.sample, output: "", origin: "sample" }, "The sample");
  }

  /** Makes the example the visitor's own. An output that is already there is checked against it. */
  tryExample() {
    const query = isBlank(this.draft.pair.output) ? this.result.selection?.number : undefined;
    this.replace(this.sheet, { input: this.puzzle.sample, origin: "sample" }, "The sample", { query });
  }

  /**
   * @param {string} input
   * @param {string} output
   */
  loadFromLesson(input, output) {
    this.replace(this.sheet, { input, output, origin: "sample" }, "The lesson's example", { attend: "proof" });
  }

  /**
   * Shows a link's texts over the visitor's own. If the link has no program, the visitor's stays in its box.
   * @param {import("./storage/link.js").Shared} link
   */
  openLink({ pair, code, query }) {
    const { draft, sheet } = this;
    draft.closeLink();
    const own = code && isBlank(code.program) && { program: draft.code.program };
    const languages = own ? { ...code.languages, program: draft.code.languages?.program } : code?.languages;
    draft.showLink({ pair, code: code && { ...code, ...own, languages } });
    const { covered } = draft;
    const lost = covered.flatMap((part) => lostFrom(part, "program" in part ? draft.code : draft.pair));
    const act = () => {
      if (draft.isShowingLink) draft.closeLink();
      else for (const part of covered) draft.restore("replaced", part);
      this.tell();
    };
    const text = `The link is shown in place of your ${lost.join(" and ")}.`;
    sheet.notices = lost.length ? [{ level: "note", text, offers: [{ label: "Bring it back", act }] }] : [];
    this.publish({ how: "replaced", query: query ?? undefined });
  }

  /**
   * Back has led to a link that was opened before. It is only offered if the boxes have changed since.
   * @param {import("./storage/link.js").Shared} link
   */
  returnToLink(link) {
    const { pair, code } = this.draft;
    /** @type {(ours: Part, theirs?: Part) => boolean} */
    const isUnchanged = (ours, theirs) => !theirs || isEmpty(ours) || isSamePart(ours, theirs);
    if (isUnchanged(pair, link.pair) && isUnchanged(code, link.code)) return this.openLink(link);
    const offers = [{ label: "Open the link", act: () => this.openLink(link) }];
    this.tell({ level: "note", text: "The boxes have changed since this link was made or opened.", offers });
  }

  /** @param {import("./python/types").Fix} fix one for the present input, which is not a file */
  applyFix(fix) {
    const { input, output, hasOutput } = this.draft.pair;
    if (isAttachment(input)) return;
    this.replace(this.sheet, { input: withFix(input, fix), output, hasOutput }, null, { maySplit: true });
  }

  /** @param {Puzzle} puzzle */
  carryTextsTo(puzzle) {
    const { pair } = this.draft;
    this.choose(puzzle);
    this.replace(this.sheet, isPrinted(pair) ? { ...pair, output: "" } : pair, "What you brought", { maySplit: true });
  }

  /**
   * Puts something in the boxes, and says so if that displaced anything.
   * @param {Sheet} sheet
   * @param {Partial<Pair> | ((code: import("./texts.js").Code) => import("./texts.js").Code)} change
   * @param {string | null} what such as "The sample"; null if the visitor knows
   * @param {Partial<Arrival>} [arrival]
   */
  replace(sheet, change, what, arrival) {
    const { draft } = sheet;
    const before = draft.replace(({ pair, code }) =>
      change instanceof Function ? change(code) : merged(pair, change),
    );
    const lost = lostFrom(before, "program" in before ? draft.code : draft.pair);
    const isWorthSaying =
      what && lost.length && (!before.origin || before.origin === "link" || before.origin === "file");
    const text = `${what} replaced your ${lost.join(" and ")}.`;
    sheet.notices = isWorthSaying ? [{ level: "note", text, offers: [this.offerBack(before)] }] : [];
    this.publish({ how: "replaced", ...arrival });
  }

  /** @param {Part} part */
  offerBack(part) {
    return { label: "Bring it back", act: () => this.restore("replaced", part) };
  }

  /**
   * @param {import("./texts.js").ProgramBox} box
   * @param {string} id
   */
  chooseLanguage(box, id) {
    this.draft.edit(withLanguage(this.draft.code, box, id));
    this.sync();
  }

  async loadLanguages() {
    this.#hasAskedForLanguages = true;
    this.languages.catalogue = await this.load.languages();
    this.publish();
  }

  // Jobs and messages

  /** With no input, it takes the example. */
  solve() {
    this.answers.show("solve");
    if (isBlank(this.draft.pair.input)) return this.tryExample();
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
    if (!isBlank(this.draft.pair.input)) this.solve();
  }

  /** @param {Notice[]} notices in place of the last ones */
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
   * As `report`, for files that were to be checked. The result on show goes, as it would be taken for theirs.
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
   * As `run`, but a job of this name that is under way is joined, and not replaced.
   * @template T
   * @param {unknown} name what it makes, or makes it from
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

  /** @param {Puzzle} puzzle */
  sheetOf(puzzle) {
    if (!this.#sheets.has(puzzle)) {
      const sheet = { draft: new Draft(puzzle, this.#drafts), tests: null, notices: [] };
      this.#sheets.set(puzzle, Object.assign(sheet, { answers: new Answers(sheet) }));
    }
    return /** @type {Sheet} */ (this.#sheets.get(puzzle));
  }

  /** @param {Arrival} [arrival] of the pair in the boxes, if that is new */
  publish(arrival = { how: "restored" }) {
    this.endTasks("Stopped, because the texts were changed.", this.answers.dropStale());
    const needsLanguages = this.python.state === "ready" || !isBlank(this.draft.code.program);
    if (needsLanguages && !this.#hasAskedForLanguages) this.loadLanguages().catch(() => {}); // Run will say why.
    this.#solving.follow(arrival);
    for (const check of this.#watchers) check();
  }
}

/**
 * The names of the texts that one part had, and the part that took its place lacks.
 * @param {Part} before
 * @param {Part} after
 */
function lostFrom(before, after) {
  const [old, now] = [before, after].map(contentsOf);
  const names = "program" in before ? ["program"] : ["input", "output"];
  const lost = old.flatMap((text, index) =>
    isBlank(text) || isSameContent(text, now[index] ?? "") ? [] : [names[index] ?? "problem"],
  );
  return [...new Set(lost)];
}

/**
 * A pair with one side changed, or both. It counts as the visitor's own if it keeps a side that they wrote.
 * An output that a program printed is not kept for another input.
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
