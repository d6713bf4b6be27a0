// The three boxes of the chosen puzzle. Each puzzle has its own texts, which are saved as drafts.

import { byId, onClick } from "../dom.js";
import { show } from "../results/messages.js";
import { LONGEST_DRAFT, loadDraft, saveDraft } from "../storage/drafts.js";
import { Box } from "./box.js";

/** @typedef {import("../types.js").Puzzle} Puzzle */
/** @typedef {{input: import("./box.js").Content, output: import("./box.js").Content}} Contents */

const SAVE_AFTER_MS = 300;
const MOST_REPLACED = 10;

export class Workspace {
  /** @type {(how: import("../types.js").Change) => void} called when the input or the output changes */
  onChange = () => {};
  input = new Box("input-box", "Input", "Type or paste an input. Or drop a file, or a folder or zip of tests.");
  output = new Box("output-box", "Output to check", "Paste what your program printed.");
  program = new Box(
    "program-box",
    "Your program",
    "Paste a solution that reads standard input. It is run on tricky tests, and the smallest one that it fails is loaded above.",
  );
  #boxes = [this.input, this.output, this.program];
  /** @type {Contents[]} what the page, and not the visitor, has overwritten; the latest is last */
  #replaced = [];
  /** Whether the boxes hold only what the page put there and can put there again. */
  #isUntouched = false;
  /** @type {Map<Puzzle, {memories: import("./box.js").Memory[], replaced: Contents[]}>} */
  #parked = new Map();
  #saveTimer = 0;
  #hasWarned = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.#load();
    for (const box of [this.input, this.output]) {
      box.onEdit = (how) => {
        this.#isUntouched = false;
        this.#changed(how);
      };
    }
    this.program.onEdit = () => this.#saveSoon();
    onClick("undo", () => this.#undo());
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  /** @param {Puzzle} puzzle */
  switchTo(puzzle) {
    this.save();
    this.#parked.set(this.puzzle, { memories: this.#boxes.map((box) => box.memory), replaced: this.#replaced });
    this.puzzle = puzzle;
    this.#load();
  }

  /** @returns {Contents} */
  get contents() {
    return { input: this.input.content, output: this.output.content };
  }

  /**
   * Overwrites one box or both, in a way that the Undo button takes back, even after a reload.
   * @param {Partial<Contents>} contents
   */
  replace(contents) {
    const before = this.contents;
    const after = { ...before, ...contents };
    const isLoss = /** @type {const} */ (["input", "output"]).some(
      (side) => before[side] && before[side] !== after[side],
    );
    if (isLoss) {
      // Paging through samples and tests must not push the visitor's own text out of reach.
      const isFull = this.#replaced.length >= MOST_REPLACED;
      if (!(isFull && this.#isUntouched)) this.#replaced = [...this.#replaced, before].slice(-MOST_REPLACED);
    }
    this.#isUntouched = "input" in contents && "output" in contents;
    this.#put(after, "replaced");
  }

  /** @param {string} text */
  replaceProgram(text) {
    this.program.content = text;
    this.#saveSoon();
  }

  save() {
    if (!this.#saveTimer) return;
    clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    const earlier = loadDraft(this.puzzle.name);
    const fits = (/** @type {{length: number}} */ text) => text.length <= LONGEST_DRAFT;
    const kept = (/** @type {"input" | "output" | "program"} */ name) =>
      fits(this[name].text) ? this[name].text.toString() : earlier[name];
    const replaced = this.#replaced.flatMap(({ input, output }) => {
      const [left, right] = [input, output].map((content) =>
        typeof content === "string" && fits(content) ? content : "",
      );
      return left || right ? { input: left, output: right } : [];
    });
    const isSaved = saveDraft(this.puzzle.name, {
      input: kept("input"),
      output: kept("output"),
      program: kept("program"),
      replaced,
    });
    if (this.#hasWarned || (isSaved && this.#boxes.every((box) => fits(box.text)))) return;
    this.#hasWarned = true;
    const cause = isSaved ? "This text is too long to keep as a draft" : "The browser would not store a draft";
    show("notices", [{ level: "note", text: `${cause}, so it will not survive a reload.` }], "add");
  }

  #load() {
    const { input, output, program, replaced } = loadDraft(this.puzzle.name);
    const parked = this.#parked.get(this.puzzle);
    for (const [index, box] of this.#boxes.entries()) {
      box.memory = parked?.memories[index] ?? box.blank([input, output, program][index]);
    }
    this.#replaced = parked?.replaced ?? replaced;
    this.#isUntouched = false;
    byId("undo").hidden = !this.#replaced.length;
  }

  #undo() {
    const contents = this.#replaced.pop();
    this.#isUntouched = false;
    if (contents) this.#put(contents, "undone");
    if (!this.#replaced.length) this.input.focus();
  }

  /**
   * @param {Contents} contents
   * @param {import("../types.js").Change} how
   */
  #put({ input, output }, how) {
    this.input.content = input;
    this.output.content = output;
    byId("undo").hidden = !this.#replaced.length;
    this.#changed(how);
  }

  /** @param {import("../types.js").Change} how */
  #changed(how) {
    this.#saveSoon();
    this.onChange(how);
  }

  #saveSoon() {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = window.setTimeout(() => this.save(), SAVE_AFTER_MS);
  }
}
