// Keeps the results in step with the boxes: clears them at any change, and solves again.

import { report } from "./activity.js";
import { button } from "./dom.js";
import { InputError } from "./python/python.js";
import { clear, show } from "./results/messages.js";
import { Results } from "./results/results.js";
import { puzzleNamed } from "./site.js";

/** @typedef {import("./types.js").Change} Change */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Message} Message */

const TYPING_PAUSE_MS = 200;
/** Beyond this many characters, typing does not start a solve; pasting, opening and Solve still do. */
const LONGEST_LIVE = 300_000;
const INVITATION = "Paste an input or load the sample, and its verdicts appear here.";
const STALE = "Press Solve for the verdicts of this text.";

export class Solver {
  /** @type {(puzzle: import("./types.js").Puzzle) => void} takes the boxes' texts over to another puzzle */
  onSwitch = () => {};
  /** @type {number | null} a query to open for the present text, in place of the first wrong one */
  wanted = null;
  #python;
  #activity;
  #workspace;
  /** @type {{puzzle: string, file: Blob, solved: import("./types.js").Solved} | null} what Python holds */
  #held = null;
  /** @type {AbortSignal | null} */
  #underWay = null;
  /** Whether the visitor is in the middle of typing, and so should not have the input scrolled. */
  #isTyping = false;

  /** @param {import("./main.js").Parts} parts */
  constructor({ python, activity, workspace }) {
    this.#python = python;
    this.#activity = activity;
    this.#workspace = workspace;
    this.results = new Results(python, activity, (place, how) =>
      this.#point(place, "query", how === "open" ? "go" : "scroll"),
    );
    python.addEventListener("change", () => {
      if (python.state === "ready") return;
      if (this.#held) this.#outdate(STALE);
      this.#held = null;
    });
  }

  /** @param {Change} how */
  onChange(how) {
    const { input, output } = this.#workspace;
    const isTyped = how === "typed";
    this.#activity.cancel();
    this.wanted = null;
    if (!isTyped) this.results.selected = null;
    this.#outdate(input.isBlank ? INVITATION : STALE);
    if (input.isBlank || (isTyped && input.size + output.size > LONGEST_LIVE)) return;
    if (how === "replaced") this.solve();
    else if (this.#python.state !== "failed")
      this.#activity.after(() => this.solve(how), isTyped ? TYPING_PAUSE_MS : 0);
  }

  /** @param {Change} [cause] the visitor's edit, if it was that and not a request */
  solve(cause) {
    // Any change aborts the solve under way, so a live one is for this very text, and may be well along.
    if (this.#underWay?.aborted === false && this.#workspace.input.size > LONGEST_LIVE) return;
    this.#activity.run(async (signal) => {
      this.#underWay = signal;
      this.#outdate("Solving…");
      const onAbort = () => this.#outdate(STALE);
      signal.addEventListener("abort", onAbort);
      this.#isTyping = cause === "typed";
      try {
        await this.#solve(signal, cause !== "typed" && cause !== "undone");
        return "done";
      } catch (error) {
        signal.throwIfAborted();
        this.#outdate(error instanceof InputError ? "No verdicts until the error above is put right." : STALE);
        if (!(error instanceof InputError)) throw error;
        await this.#refuse(error);
        return "error";
      } finally {
        signal.removeEventListener("abort", onAbort);
        if (this.#underWay === signal) [this.#underWay, this.#isTyping] = [null, false];
      }
    });
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} maySplit whether a whole sample may be taken apart, which must not fight typing or undo
   */
  async #solve(signal, maySplit) {
    const { puzzle, input, output } = this.#workspace;
    await this.#python.settled();
    signal.throwIfAborted();
    const { file } = input;
    if (this.#held?.file !== file || this.#held.puzzle !== puzzle.name) {
      this.#held = null;
      this.#held = { puzzle: puzzle.name, file, solved: await this.#python.ask("solve", [puzzle.name, file], signal) };
    }
    const { solved } = this.#held;
    if (solved.sampleOutput && !input.attachment && maySplit) return this.#splitSample(solved.sampleOutput);
    const comparison = await this.#python.ask("compare", [output.isBlank ? null : output.file], signal);
    show(
      "report",
      solved.messages.map((message) => this.#withLink(message)),
    );
    await this.results.show(puzzle.name, solved, comparison);
    signal.throwIfAborted();
    const query = this.wanted ?? comparison?.first ?? this.results.selected;
    if (query) await this.results.select(query);
  }

  /** @param {{heading: Place, text: string}} sampleOutput */
  #splitSample({ heading, text }) {
    const { input } = this.#workspace;
    const end = input.offsetOf(heading) ?? 0;
    const title = input.text.sliceString(end, end + heading.length).trim();
    this.#workspace.replace({ input: `${input.text.sliceString(0, end).trimEnd()}\n`, output: text });
    show("notices", [{ level: "note", text: `Moved what followed “${title}” into “Output to check”.` }]);
  }

  /** @param {InputError} refusal */
  async #refuse({ messages, validFor }) {
    const offers = validFor
      .flatMap((name) => puzzleNamed(name) ?? [])
      .map((puzzle) => ({
        level: /** @type {const} */ ("note"),
        text: `This is a valid input for ${puzzle.title}.`,
        actions: [button(`Switch to ${puzzle.title}`, () => this.onSwitch(puzzle))],
      }));
    show("report", [...messages.map((message) => this.#withLink(message)), ...offers]);
    const place = messages.at(-1)?.place;
    if (place) await this.#point(place, "error", "scroll");
  }

  /** @param {Message} message */
  #withLink(message) {
    const { place, level } = message;
    if (!place) return message;
    const go = () => this.#point(place, level === "error" ? "error" : "query", "go").catch(report);
    return { ...message, actions: [button(`Go to line ${place.line}`, go)] };
  }

  /**
   * @param {Place} place
   * @param {"query" | "error"} style
   * @param {"scroll" | "go"} view
   */
  async #point(place, style, view) {
    const { input } = this.#workspace;
    const { attachment } = input;
    if (attachment && input.offsetOf(place) === null) {
      const excerpt = await this.#python.ask("excerpt", [attachment.file, place.line, place.column]);
      if (input.attachment !== attachment) return;
      input.content = { ...attachment, ...excerpt };
    }
    input.mark(place, style, this.#isTyping ? "stay" : view);
  }

  /** @param {string} reason */
  #outdate(reason) {
    this.results.clear(reason);
    this.#workspace.input.unmark();
    clear("report");
  }
}
