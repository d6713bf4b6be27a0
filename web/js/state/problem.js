// The "Any problem" tab's own state and actions. This file is loaded when the tab is first opened.
//
// The problem's texts are the draft's `code`, so they are stored, shared and undone as a puzzle's program is.

import {
  fileOf,
  isAttachment,
  isBlank,
  isEmpty,
  isSameContent,
  PROGRAMS,
  roleOf,
  TEST_LISTS,
  testsOf,
} from "../texts.js";
import { shownFinding } from "./answers.js";
import { ANY_PROBLEM, isAnyProblem } from "./any-problem.js";
import { findBug, problemTexts } from "./judging.js";
import { codeOf, isEdited, shareKept, titleOf, withNew } from "./problem-texts.js";
import { nextName, sameInput } from "./samples.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Text} Text */
/** @typedef {import("../python/types").Sample} Sample */
/** @typedef {import("../python/types").ProblemFiles} ProblemFiles */

const TYPING_PAUSE_MS = 300;
/** A pasted text is still the same problem if it keeps this share of the last one's phrases. */
const SAME_PROBLEM_SHARE = 0.9;

/** @type {WeakMap<Store, Problem>} */
const problems = new WeakMap();

/** @param {Store} store */
export function problemOf(store) {
  const problem = problems.get(store) ?? new Problem(store);
  problems.set(store, problem);
  return problem;
}

export class Problem {
  /** @type {import("../python/types").FormatCheck | null} null until the present format has been checked */
  check = null;
  /** @type {import("../python/types").Scene | null} of the input in the card, or else in Input */
  picture = null;
  /** @type {ProblemFiles | null} */
  example = null;
  /** @type {{statement: Text, text: string, heldBack: string} | null} what came of drafting; `heldBack` is a draft that was not put in */
  #drafting = null;
  /** @type {Sample | null} */
  #opened = null;
  #store;
  #sheet;

  /** @param {Store} store */
  constructor(store) {
    const { python } = store;
    this.#store = store;
    this.#sheet = store.sheetOf(ANY_PROBLEM);
    this.#keepAsking(
      "check",
      () => [this.code.format, this.code.samples, this.code.kept],
      (signal) =>
        isBlank(this.code.format ?? "") ? null : python.ask("problems.checkFormat", [problemTexts(this.code)], signal),
    );
    this.#keepAsking(
      "picture",
      () => [this.code.format, this.#drawnInput],
      (signal) => {
        const [format, input] = [this.code.format ?? "", this.#drawnInput];
        if (isBlank(input) || isBlank(format)) return null;
        return python.ask("problems.picture", [String(format), fileOf(input)], signal);
      },
    );
    this.#keepAsking(
      "example",
      () => [this.isEmpty],
      (signal) => (this.isEmpty ? python.ask("problems.example", [], signal) : null),
      0,
    );
  }

  get code() {
    return this.#sheet.draft.code;
  }

  get isEmpty() {
    return isEmpty(this.code);
  }

  get drafting() {
    return this.#drafting?.statement === (this.code.statement ?? "") ? this.#drafting : null;
  }

  /** The sample or kept test that was last put in the boxes, if it is still among the tests. */
  get opened() {
    const tests = testsOf(this.code);
    const { input } = this.#sheet.draft.pair;
    const loaded = tests.find((test) => isSameContent(test.input, input));
    if (loaded || this.#sheet.draft.pair.origin) this.#opened = loaded ?? null;
    return tests.find((test) => test === this.#opened) ?? null;
  }

  /** The latest state of each other problem in the history, the newest first. */
  get earlier() {
    const { replaced, undone } = this.#sheet.draft;
    const codes = [...replaced, ...undone].flatMap((part) => ("program" in part ? [part] : []));
    // Different problems can have the same first line, such as a judge's time limit.
    const identity = (/** @type {Code} */ code) => String(code.statement ?? "").trim() || titleOf(code);
    const latest = new Map(codes.map((code) => [identity(code), code]));
    latest.delete(identity(this.code));
    return [...latest.values()].reverse().map((code) => ({ title: titleOf(code), code }));
  }

  // The problem as a whole

  /** @param {Code} code one of `earlier` */
  goBackTo(code) {
    this.#become(code);
  }

  startAfresh() {
    this.#become({ program: "" });
  }

  /** Makes the worked example the visitor's own, and searches it. */
  tryExample() {
    if (!this.example) return;
    this.#become({ ...codeOf(this.example), drafted: this.example.format });
    findBug(this.#store, "0");
  }

  /**
   * Opens a problem's folder or zip, or else adds a set of tests to the samples.
   * @param {import("../types.js").Files} files
   * @param {AbortSignal} signal
   */
  async open(files, signal) {
    const store = this.#store;
    const problem = await store.python.ask("problems.open", [files], signal);
    const { samples, leftOut } = problem ?? (await store.python.ask("problems.samples", [files], signal));
    if (problem) {
      const { program, languages } = this.code;
      const opened = codeOf(problem);
      const own = isBlank(opened.program) && {
        program,
        languages: { ...opened.languages, program: languages?.program },
      };
      this.#become({ ...opened, ...own });
    } else this.#setTests("samples", withNew(this.code.samples ?? [], samples));
    if (!leftOut) return;
    const tally = `${leftOut} of these tests cannot be kept as samples, for lack of room. While the set is open, Run runs all of it.`;
    this.#sheet.tests = { rows: [], tally, notes: [], validFor: [], files, opened: null };
    this.#sheet.answers.show("tests");
    store.attend("tests");
  }

  /** Resolves to a zip of the problem's folder. */
  download() {
    const store = this.#store;
    const { code } = this;
    const text = (/** @type {import("../texts.js").ProgramBox | "statement"} */ box) => String(code[box] ?? "");
    return store.runOnce(code, "Preparing the file…", async (signal) => {
      await store.loadLanguages();
      const languages = PROGRAMS.map((box) => [roleOf(box), store.languages.of(code, box)]).filter(([, id]) => id);
      const files = {
        ...problemTexts(code),
        statement: text("statement"),
        program: text("program"),
        trusted: text("trusted"),
        checker: text("checker"),
        generator: text("generator"),
        validator: text("validator"),
        languages: Object.fromEntries(languages),
        leftOut: 0,
      };
      return store.python.ask("problems.download", [files], signal);
    });
  }

  // The statement, and the draft

  /**
   * Resolves to the text that stands for a copy: Markdown if its HTML can be read, or else its plain text.
   * @param {string} plain
   * @param {string} html
   */
  async readCopy(plain, html) {
    const store = this.#store;
    const read = await store.run(Symbol("copy"), "Reading the problem…", (signal, progress) =>
      store.python.ask("statements.readCopy", [plain, new Blob([html])], signal, progress),
    );
    return read ?? plain;
  }

  /**
   * @param {Blob} file
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async openStatement(file, name, signal) {
    this.editStatement(await this.#store.python.ask("statements.readFile", [file, name], signal), "pasted");
  }

  /**
   * @param {Text} statement
   * @param {"typed" | "pasted" | "restored" | "converted"} how "converted" is the last paste again, as Markdown
   */
  editStatement(statement, how) {
    const store = this.#store;
    if (isBlank(statement)) {
      store.jobs.cancel("draft");
      return store.replace(this.#sheet, (code) => ({ ...code, statement }), null);
    }
    const kept = how === "typed" || how === "converted" ? 1 : shareKept(this.code, statement);
    const isNext = kept < SAME_PROBLEM_SHARE;
    if (isNext) {
      // The programs stay, since the visitor may have pasted the new ones first. So does a format that they edited.
      const { program, trusted, languages, format } = this.code;
      this.#become({ program, trusted, languages, statement, format: isEdited(this.code) ? format : "" });
    } else if (kept < 1 && how === "pasted") store.replace(this.#sheet, (code) => ({ ...code, statement }), null);
    else if (how === "typed") store.edit("statement", statement, how);
    else {
      // Python's reply may come when another tab of the page is showing, whose texts `store.edit` would change.
      this.#sheet.draft.edit({ ...this.code, statement });
      store.sync();
    }
    this.#draft({ isTyped: how === "typed", readsSamples: how !== "typed", isNext });
  }

  /** Drafts a format at the visitor's request, and so in place of whatever is in the box. */
  draftFormat() {
    return this.#draft({ isAsked: true });
  }

  // Samples

  /** Makes a sample of what is in Input and "Expected output". */
  addSample() {
    const samples = this.code.samples ?? [];
    const sample = this.#testFromBoxes(nextName("Sample", samples));
    if (sample) this.#setTests("samples", [...samples.filter((each) => !sameInput(each, sample)), sample]);
  }

  /** Puts what is in the boxes in place of the test that was opened. */
  saveOpened() {
    const { opened } = this;
    const test = opened && this.#testFromBoxes(opened.name);
    if (test) this.#changeOpened([test]);
  }

  removeOpened() {
    const { opened } = this;
    this.#changeOpened([]);
    // If it stayed in Input, Run would go on running it.
    const isInBoxes = opened && isSameContent(opened.input, this.#sheet.draft.pair.input);
    if (isInBoxes) this.#store.replace(this.#sheet, { input: "", output: "" }, null);
  }

  /** @param {Sample[]} replacement */
  #changeOpened(replacement) {
    const { opened } = this;
    const list = TEST_LISTS.find((name) => this.code[name]?.some((test) => test === opened));
    if (list)
      this.#setTests(
        list,
        (this.code[list] ?? []).flatMap((test) => (test === opened ? replacement : [test])),
      );
  }

  /**
   * @param {string} name
   * @returns {Sample | null}
   */
  #testFromBoxes(name) {
    const { input, output } = this.#sheet.draft.pair;
    if (!isAttachment(input) && !isAttachment(output)) {
      return { name, input: String(input), answer: isBlank(output) ? null : String(output) };
    }
    this.#store.tell({
      level: "error",
      text: "That file is too large to keep as a sample. Run still takes it from Input.",
    });
    return null;
  }

  /**
   * @param {(typeof TEST_LISTS)[number]} list
   * @param {Sample[]} tests
   */
  #setTests(list, tests) {
    this.#store.replace(this.#sheet, (code) => ({ ...code, [list]: tests }), null);
    if (list === "samples" && tests.length && !isEdited(this.code)) this.#draft({});
  }

  /**
   * Changes to another problem. The last one goes into the history, and so does its input.
   * @param {Code} code
   */
  #become(code) {
    const store = this.#store;
    store.jobs.cancel("draft");
    this.#sheet.tests = null;
    store.replace(this.#sheet, { input: "", output: "" }, null);
    store.replace(this.#sheet, () => code, null);
    this.#sheet.answers.lastFailingInput = "";
  }

  /** @param {{isAsked?: boolean, isTyped?: boolean, readsSamples?: boolean, isNext?: boolean}} occasion */
  #draft({ isAsked, isTyped, readsSamples, isNext }) {
    const store = this.#store;
    const { draft } = this.#sheet;
    return store.run("draft", "Reading the problem…", async (signal) => {
      if (isTyped) await pause(TYPING_PAUSE_MS, signal);
      const { statement = "", samples: known = [] } = draft.code;
      /** @param {Sample[]} samples with none, Python gives the statement's own */
      const ask = (samples) => store.python.ask("statements.draft", [String(statement), samples], signal);
      let drafted = await ask(readsSamples ? [] : known);
      if (readsSamples && known.length) drafted = await ask(withNew(known, drafted.samples));
      const { format, samples, note } = drafted;
      const isNew = !isSameContent(format, draft.code.format ?? "");
      const isPutIn = isNew && (isAsked ? format !== "" : !isEdited(draft.code));
      const change = { ...(samples.length > known.length && { samples }), ...(isPutIn && { format, drafted: format }) };
      if (isAsked) store.replace(this.#sheet, (code) => ({ ...code, ...change }), null);
      else draft.edit({ ...draft.code, ...change });
      const heldBack = isNew && !isPutIn ? format : "";
      const found = samples.length === 1 ? "1 sample." : `${samples.length || "No"} samples.`;
      const outcome = note || (heldBack ? "Your format was left as it is." : "The format is a draft: check it.");
      const text = [found, outcome, isNext && "The last problem is under “Earlier problems”."]
        .filter(Boolean)
        .join(" ");
      this.#drafting = { statement, text, heldBack };
      store.sync();
    });
  }

  get #drawnInput() {
    const { answers, draft } = this.#sheet;
    const shown = shownFinding(answers.current)?.shown;
    return shown ? (shown.isWhole ? shown.input : "") : draft.pair.input;
  }

  /**
   * Keeps a field equal to Python's reply about some texts. It is null from when they change until the next reply.
   * @template {"check" | "picture" | "example"} Field
   * @param {Field} field
   * @param {() => unknown[]} select
   * @param {(signal: AbortSignal) => Promise<Problem[Field]> | null} ask
   */
  #keepAsking(field, select, ask, pauseMs = TYPING_PAUSE_MS) {
    const store = this.#store;
    let controller = new AbortController();
    store.watch(
      () => [isAnyProblem(store.puzzle) && store.python.state === "ready", ...select()],
      async (canAsk, ..._texts) => {
        controller.abort();
        controller = new AbortController();
        const { signal } = controller;
        this[field] = null;
        if (!canAsk) return;
        try {
          await pause(pauseMs, signal);
          Object.assign(this, { [field]: await ask(signal) });
          store.publish();
        } catch (error) {
          store.report(error);
        }
      },
    );
  }
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
