// The state and the actions that only a problem's tab has. This file is loaded when such a tab is first opened.

import { ANY_PROBLEM } from "../tabs.js";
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
  withVersion,
} from "../texts.js";
import { shownFinding } from "./answers.js";
import { draftingJob, findBug, problemTexts } from "./judging.js";
import { openPackage } from "./packages.js";
import { takePastes } from "./pastes.js";
import { codeOf, isEdited, withNew } from "./problem-texts.js";
import { nextName, sameInput } from "./samples.js";
import { fingerprintOf, ownerOf, statementOf } from "./statements.js";

/** @typedef {import("../state.js").Sheet} Sheet */
/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Text} Text */
/** @typedef {import("../python/types").Sample} Sample */
/** @typedef {import("../python/types").ProblemFiles} ProblemFiles */

const TYPING_PAUSE_MS = 300;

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
  /** @type {{sheet: Sheet, statement: Text, text: string, heldBack: string} | null} what came of drafting; `heldBack` is a draft that was not put in */
  #drafting = null;
  /** @type {Sample | null} */
  #opened = null;
  /** A problem is known by both forms of a copy, since the plain one comes first while Python is loading. */
  #lastCopy = { plain: "", text: "" };
  #store;
  /** @type {Sheet | undefined} */
  #lastShown;

  /** @param {Store} store */
  constructor(store) {
    const { python } = store;
    this.#store = store;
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

  /** The problem on show. While a puzzle is, it is the one that was last on show. */
  get sheet() {
    if (!this.#store.puzzle) this.#lastShown = this.#store.sheet;
    return this.#lastShown ?? this.#store.sheetOf(ANY_PROBLEM);
  }

  get code() {
    return this.sheet.doc.code;
  }

  get isEmpty() {
    return isEmpty(this.code);
  }

  get drafting() {
    const { sheet, statement } = this.#drafting ?? {};
    return sheet === this.sheet && statement === (this.code.statement ?? "") ? this.#drafting : null;
  }

  /** The sample or kept test that was last put in the boxes, if it is still among the tests. */
  get opened() {
    const tests = testsOf(this.code);
    const { input } = this.sheet.doc.pair;
    const loaded = tests.find((test) => isSameContent(test.input, input));
    if (loaded || this.sheet.doc.pair.origin) this.#opened = loaded ?? null;
    return tests.find((test) => test === this.#opened) ?? null;
  }

  // The problem as a whole

  /** Makes the worked example the visitor's own, and searches it. */
  tryExample() {
    if (!this.example) return;
    this.#store.create({ code: { ...codeOf(this.example), drafted: this.example.format } });
    findBug(this.#store, "0");
  }

  /**
   * Opens a package, or a problem's folder or zip, or else adds a set of tests to the samples.
   * @param {import("../types.js").Files} files
   * @param {AbortSignal} signal
   * @param {Sheet} sheet the problem that was on show when they were chosen
   */
  async open(files, signal, sheet) {
    const store = this.#store;
    const create = (/** @type {Code} */ code) => {
      const { pasted, unsure } = this.#leave(sheet);
      const lacking = [...pasted, ...unsure].filter(({ box }) => isBlank(code[box] ?? ""));
      store.create({ code: lacking.reduce(withVersion, code), earlier: pasted });
    };
    if (await openPackage(store, files, signal, create)) return;
    const problem = await store.python.ask("problems.open", [files], signal);
    const { samples, leftOut } = problem ?? (await store.python.ask("problems.samples", [files], signal));
    if (problem) create(codeOf(problem));
    else this.#setTests("samples", withNew(sheet.doc.code.samples ?? [], samples), sheet);
    if (!leftOut) return;
    const tally = `${leftOut} of these tests cannot be kept as samples, for lack of room. While the set is open, Run runs all of it.`;
    const target = problem ? store.sheet : sheet;
    target.tests = { rows: [], tally, notes: [], validFor: [], files, opened: null };
    target.answers.show("tests");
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
    this.#lastCopy = { plain, text: read ?? plain };
    return read ?? plain;
  }

  /**
   * @param {Blob} file
   * @param {string} name
   * @param {AbortSignal} signal
   * @param {Sheet} sheet
   */
  async openStatement(file, name, signal, sheet) {
    this.pasteStatement(await this.#store.python.ask("statements.readFile", [file, name], signal), sheet);
  }

  /**
   * Puts the Markdown of the last paste in place of its plain text. A puzzle may be on show by now.
   * @param {Text} statement
   */
  convertStatement(statement) {
    const { doc } = this.sheet;
    doc.set({ code: { ...doc.code, statement }, knownBy: [...(doc.record.knownBy ?? []), fingerprintOf(statement)] });
    doc.sync();
    this.#draft(this.sheet, { readsSamples: true });
  }

  /**
   * Takes an edit that the visitor made in "Problem text".
   * @param {Text} statement
   * @param {"typed" | "pasted" | "restored"} how
   * @param {boolean} [isWhole] whether it replaced most of the text
   */
  editStatement(statement, how, isWhole) {
    if (isWhole && how === "pasted" && !isBlank(statement)) return this.pasteStatement(statement);
    this.#store.edit("statement", statement, how, isWhole);
    if (isBlank(statement)) this.#store.jobs.cancel(draftingJob(this.sheet.doc));
    else this.#draft(this.sheet, { isTyped: how === "typed", readsSamples: how !== "typed" });
  }

  /**
   * Takes a whole statement. A known one goes back to its own problem, and a different one starts a new problem.
   * @param {Text} statement
   * @param {Sheet} from the problem that it was pasted over
   */
  pasteStatement(statement, from = this.sheet) {
    const store = this.#store;
    from.doc.sync();
    const { id, record } = from.doc;
    const plain = isSameContent(statement, this.#lastCopy.text) ? this.#lastCopy.plain : statement;
    const fingerprints = [statement, plain].map(fingerprintOf);
    const others = [...store.records()].filter(([, { tab }]) => tab === ANY_PROBLEM.name);
    others.sort(([, a], [, b]) => Number(a.isFromLink ?? 0) - Number(b.isFromLink ?? 0) || b.changed - a.changed);
    const owner = ownerOf(statement, plain, [[id, record], ...others]);
    const isSame = owner ? owner === id : isBlank(statementOf(record));
    if (!isSame) this.#moveOn(from, statement, owner);
    const sheet = isSame ? from : store.sheet;
    const { doc } = sheet;
    const isChanged = fingerprintOf(doc.code.statement ?? "") !== fingerprints[0];
    doc.set({ knownBy: [...new Set([...(doc.record.knownBy ?? []), ...fingerprints])], pastes: undefined });
    doc.replaceCode((code) => ({ ...code, statement }));
    const moved = isSame ? "" : owner ? "You are back at this problem." : "The last problem is under “Problems”.";
    this.#draft(sheet, { readsSamples: isChanged || !doc.code.samples, moved });
  }

  /**
   * Shows the problem that a statement belongs to, with the programs that were pasted ahead of it.
   * @param {Sheet} from
   * @param {Text} statement
   * @param {string} [id] if the problem is a known one
   */
  #moveOn(from, statement, id) {
    const store = this.#store;
    const { pasted, unsure } = this.#leave(from);
    if (id) {
      store.choose(ANY_PROBLEM, id);
      return store.replace(store.sheet, (code) => pasted.reduce(withVersion, code), "What you pasted last");
    }
    // A checker or a generator that may belong to the last problem would do harm in this one.
    const programs = [...pasted, ...unsure.filter(({ box }) => box === "program" || box === "trusted")];
    store.create({ code: programs.reduce(withVersion, { program: "", statement }) });
  }

  /**
   * Puts a problem back as it was before the visitor began to paste the next one, and returns the programs pasted.
   * @param {Sheet} sheet
   */
  #leave({ doc }) {
    doc.sync();
    const statement = statementOf(doc.record);
    const programs = takePastes(doc, !isBlank(statement));
    if (statement !== (doc.code.statement ?? "")) doc.set({ code: { ...doc.code, statement } });
    doc.sync();
    return programs;
  }

  /** Drafts a format at the visitor's request, and so in place of whatever is in the box. */
  draftFormat() {
    return this.#draft(this.sheet, { isAsked: true });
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
    const isInBoxes = opened && isSameContent(opened.input, this.sheet.doc.pair.input);
    if (isInBoxes) this.#store.replace(this.sheet, { input: "", output: "" }, null);
  }

  /** @param {Sample[]} replacement */
  #changeOpened(replacement) {
    const { opened, sheet } = this;
    const list = TEST_LISTS.find((name) => this.code[name]?.some((test) => test === opened));
    if (!opened || !list) return;
    // Undo can bring the old test back into the boxes.
    const pair = { input: opened.input, output: opened.answer ?? "" };
    sheet.doc.keepPair(pair);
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
    const { input, output } = this.sheet.doc.pair;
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
  #setTests(list, tests, sheet = this.sheet) {
    this.#store.replace(sheet, (code) => ({ ...code, [list]: tests }), null);
    if (list === "samples" && tests.length && !isEdited(sheet.doc.code)) this.#draft(sheet, {});
  }

  /**
   * @param {Sheet} sheet
   * @param {{isAsked?: boolean, isTyped?: boolean, readsSamples?: boolean, moved?: string}} occasion
   */
  #draft(sheet, { isAsked, isTyped, readsSamples, moved }) {
    const store = this.#store;
    const { doc } = sheet;
    return store.run(draftingJob(doc), "Reading the problem…", async (signal) => {
      if (isTyped) await pause(TYPING_PAUSE_MS, signal);
      const { statement = "", format: old = "", samples: known = [] } = doc.code;
      /** @param {Sample[]} samples with none, Python gives the statement's own */
      const ask = (samples) => store.python.ask("statements.draft", [String(statement), samples, String(old)], signal);
      let drafted = await ask(readsSamples ? [] : known);
      if (readsSamples && known.length) drafted = await ask(withNew(known, drafted.samples));
      const { format, samples, note } = drafted;
      doc.sync();
      // Another browser tab has changed the statement, or deleted the problem.
      if (!isSameContent(statement, doc.code.statement ?? "")) return;
      const isNew = !isSameContent(format, doc.code.format ?? "");
      const isPutIn = isNew && (isAsked ? format !== "" : !isEdited(doc.code));
      const change = { ...(samples.length > known.length && { samples }), ...(isPutIn && { format, drafted: format }) };
      if (Object.keys(change).length) doc.replaceCode((code) => ({ ...code, ...change }));
      const heldBack = isNew && !isPutIn ? format : "";
      const found = samples.length === 1 ? "1 sample." : `${samples.length || "No"} samples.`;
      const outcome = note || (heldBack ? "Your format was left as it is." : "The format is a draft: check it.");
      const text = [found, outcome, moved].filter(Boolean).join(" ");
      this.#drafting = { sheet, statement, text, heldBack };
    });
  }

  get #drawnInput() {
    const { answers, doc } = this.sheet;
    const shown = shownFinding(answers.current)?.shown;
    return shown ? (shown.isWhole ? shown.input : "") : doc.pair.input;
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
      () => [!store.puzzle && store.python.state === "ready", ...select()],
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
