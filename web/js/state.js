// All the page's state, and every action on it. There is no DOM here: views watch the store, and call its actions.
// Its parts, and the longer actions, are in state/.
//
// Every change ends in `publish`, which drops whatever was made from texts that are no longer in the boxes.

import { InputError, PythonDownError } from "./python/python.js";
import { Desk } from "./state/desk.js";
import { Finder } from "./state/finder.js";
import { Jobs } from "./state/jobs.js";
import { Solving } from "./state/solving.js";
import { contentsOf, isAttachment, isBlank, isSameContent, isSamePart, withFix } from "./state/texts.js";

/** @typedef {import("./types.js").Puzzle} Puzzle */
/** @typedef {import("./types.js").Notice} Notice */
/** @typedef {import("./state/texts.js").Pair} Pair */
/** @typedef {"input" | "output" | "program"} BoxName */
/** @typedef {import("./state/solving.js").Arrival} Arrival */
/**
 * All that belongs to one puzzle.
 * @typedef {object} Sheet
 * @property {Desk} desk
 * @property {Finder} finder
 * @property {import("./state/opening.js").TestSet | null} tests
 * @property {Notice[]} notices about what the visitor last did
 */

const SAVE_AFTER_MS = 300;

export class Store {
  /** @type {{on: "messages" | "finding" | "result" | "tests"} | null} what to bring into view; a new object each time */
  attention = null;
  /** @type {import("./state/finder.js").Languages | null} */
  languages = null;
  jobs = new Jobs(() => this.publish());
  #drafts;
  /** @type {Map<Puzzle, Sheet>} */
  #sheets = new Map();
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {(() => unknown)[]} what Python's failure cut short, to do when it is started again */
  #interrupted = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #saveTimer;
  #hasAskedForLanguages = false;
  #solving;

  /**
   * @param {Puzzle} puzzle
   * @param {import("./python/python.js").Python} python
   * @param {import("./storage/drafts.js").Drafts} drafts
   * @param {{languages(): Promise<import("./state/finder.js").Languages>, search(): Promise<typeof import("./runners/search.js")>}} load
   */
  constructor(puzzle, python, drafts, load) {
    this.python = python;
    this.#drafts = drafts;
    this.load = load;
    this.sheet = this.#sheetOf(puzzle);
    this.#solving = new Solving(this);
    python.addEventListener("progress", () => this.publish());
    python.addEventListener("change", () => this.#onPythonChange());
    this.publish();
  }

  get desk() {
    return this.sheet.desk;
  }

  get puzzle() {
    return this.desk.puzzle;
  }

  get result() {
    return this.#solving.result;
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
    this.desk.sync();
    this.#endSearch("The search was stopped when you left this puzzle.");
    this.sheet.notices = [];
    this.sheet = this.#sheetOf(puzzle);
    this.desk.sync();
    this.publish();
  }

  /**
   * @param {BoxName} box
   * @param {import("./state/texts.js").Text} text
   * @param {"typed" | "pasted" | "restored"} how
   */
  edit(box, text, how) {
    const { input, output } = this.desk.pair;
    this.desk.edit(box === "program" ? { program: text } : { input, output, [box]: text });
    if (box !== "program") this.sheet.notices = [];
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => this.sync(), SAVE_AFTER_MS);
    this.publish({ how, maySplit: how === "pasted" && box === "input" });
  }

  /** Catches up with other tabs, and stores what has changed here. Returns whether a reload would lose nothing. */
  sync() {
    const { pair, code } = this.desk;
    const desks = [...this.#sheets.values()].map(({ desk }) => desk);
    for (const desk of desks) desk.sync();
    if (this.desk.pair !== pair || this.desk.code !== code) {
      this.sheet.notices = [{ level: "note", text: "Another tab has changed these texts." }];
    }
    this.publish();
    return desks.every((desk) => !desk.unsaved);
  }

  /**
   * @param {"replaced" | "undone"} history Undo takes from the first, and Redo from the second
   * @param {import("./state/texts.js").Part} [part] if not the last
   */
  restore(history, part) {
    this.desk.restore(history, part);
    this.sheet.notices = [];
    this.publish();
  }

  loadSample() {
    this.replace(this.sheet, { input: this.puzzle.sample, output: "", origin: "sample" }, "The sample");
  }

  /** Makes the example the visitor's own. An output that is already there is checked against it. */
  tryExample() {
    const query = isBlank(this.desk.pair.output) ? this.result.selection?.number : undefined;
    this.replace(this.sheet, { input: this.puzzle.sample, origin: "sample" }, "The sample", { query });
  }

  /**
   * @param {string} input
   * @param {string} output
   */
  loadFromLesson(input, output) {
    this.replace(this.sheet, { input, output, origin: "sample" }, "The lesson's example");
  }

  /** @param {import("./storage/link.js").Shared} link */
  openLink({ input, output, query }) {
    this.replace(this.sheet, { input, output, origin: "link" }, "The link", { query: query ?? undefined });
  }

  /**
   * A link reached by Back or by a reload has had its turn, so it does not replace what was written since.
   * @param {import("./storage/link.js").Shared} link
   */
  returnToLink(link) {
    const { pair } = this.desk;
    if (isSamePart(pair, link) || contentsOf(pair).every(isBlank)) return this.openLink(link);
    const offers = [{ label: "Open the link", act: () => this.openLink(link) }];
    this.tell({ level: "note", text: "The boxes have changed since this link was made or opened.", offers });
  }

  /** @param {import("./python/types").Fix} fix one for the present input, which is not a file */
  applyFix(fix) {
    const { input, output, hasOutput } = this.desk.pair;
    if (!isAttachment(input)) this.replace(this.sheet, { input: withFix(input, fix), output, hasOutput }, null);
  }

  /** @param {Puzzle} puzzle */
  carryTextsTo(puzzle) {
    const { pair } = this.desk;
    this.choose(puzzle);
    this.replace(this.sheet, pair, "What you brought");
  }

  /**
   * Puts something in the boxes, and says so if that displaced anything.
   * @param {Sheet} sheet
   * @param {Partial<Pair> | import("./state/texts.js").Code} change
   * @param {string | null} what such as "The sample"; null if the visitor knows
   * @param {Partial<Arrival>} [arrival]
   */
  replace(sheet, change, what, arrival) {
    const { desk } = sheet;
    const before = desk.replace(({ pair }) => ("program" in change ? change : merged(pair, change)));
    const [now, names] = "program" in before ? [desk.code, ["program"]] : [desk.pair, ["input", "output"]];
    const lost = names.filter((_, index) => {
      const was = contentsOf(before)[index];
      return !isBlank(was) && !isSameContent(was, contentsOf(now)[index]);
    });
    const isWorthSaying =
      what && lost.length && (!before.origin || before.origin === "link" || before.origin === "file");
    const text = `${what} replaced your ${lost.join(" and ")}.`;
    sheet.notices = isWorthSaying ? [{ level: "note", text, offers: [this.offerBack(before)] }] : [];
    this.publish({ how: "replaced", ...arrival });
  }

  /** @param {import("./state/texts.js").Part} part */
  offerBack(part) {
    return { label: "Bring it back", act: () => this.restore("replaced", part) };
  }

  /** @param {string} id */
  chooseLanguage(id) {
    this.sheet.finder.choose(id);
    this.#endSearch("The language was changed, so the search was stopped.");
    this.publish();
  }

  async loadLanguages() {
    this.#hasAskedForLanguages = true;
    this.languages = await this.load.languages();
    this.publish();
  }

  // Jobs and messages

  /** With no input, it takes the example. */
  solve() {
    if (this.result.isExample) return this.tryExample();
    this.sheet.notices = [];
    this.#solving.solveNow();
    this.publish();
  }

  stop() {
    this.#endSearch("Stopped before the search had an answer.");
    const others = [...this.jobs.running.keys()].filter((name) => this.jobs.cancel(name));
    if (others.length) this.sheet.notices = [{ level: "note", text: "Stopped." }];
    this.publish();
  }

  /** Starts Python again after its failure. */
  retry() {
    this.python.revive();
    if (!this.result.isExample) this.solve();
  }

  /** @param {Notice[]} notices in place of the last ones */
  tell(...notices) {
    this.sheet.notices = notices;
    if (notices.length) this.attend("messages");
    this.publish();
  }

  /** @param {NonNullable<Store["attention"]>["on"]} on */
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

  /** @param {string} why */
  #endSearch(why) {
    if (this.jobs.cancel("search")) this.sheet.finder.note = why;
  }

  #onPythonChange() {
    const { state } = this.python;
    if (state === "failed") this.attend("messages");
    if (state === "loading") for (const again of this.#interrupted.splice(0)) again();
    this.publish();
  }

  /** @param {Puzzle} puzzle */
  #sheetOf(puzzle) {
    if (!this.#sheets.has(puzzle)) {
      const desk = new Desk(puzzle, this.#drafts);
      this.#sheets.set(puzzle, { desk, finder: new Finder(desk.code), tests: null, notices: [] });
    }
    return /** @type {Sheet} */ (this.#sheets.get(puzzle));
  }

  /** @param {Arrival} [arrival] of the pair in the boxes, if that is new */
  publish(arrival = { how: "restored" }) {
    const { desk, finder } = this.sheet;
    if (finder.follow(desk.code, this.languages))
      this.#endSearch("The program was changed, so the search was stopped.");
    const needsLanguages = this.python.state === "ready" || !isBlank(desk.code.program);
    if (needsLanguages && !this.#hasAskedForLanguages) this.loadLanguages().catch(() => {}); // A search will say why.
    this.#solving.follow(arrival);
    for (const check of this.#watchers) check();
  }
}

/**
 * A pair with one side changed, or both. It is the visitor's own if a side of their own is left in it.
 * @param {Pair} pair
 * @param {Partial<Pair>} change
 * @returns {Pair}
 */
function merged(pair, change) {
  const { input = pair.input, output = pair.output } = change;
  const left = [change.input === undefined ? input : "", change.output === undefined ? output : ""];
  const origin = pair.origin || left.every(isBlank) ? change.origin : undefined;
  return { input, output, origin, hasOutput: change.hasOutput };
}
