// All that is known about one pair of texts. Other texts get another Result, so none can be shown with the wrong ones.

import { loaded } from "../loading.js";
import { InputError } from "../python/python.js";
import { puzzleOf } from "../tabs.js";
import { fileOf, isAttachment, isBlank } from "../texts.js";

/** @typedef {import("../python/types").Place} Place */
/** @typedef {import("../python/types").Subject} Subject */
/** @typedef {"stay" | "scroll" | "go"} Approach how to show a place: just mark it, scroll to it, or move the cursor too */

/** Up to this many verdicts are all fetched, and drawn, so that they can be searched and selected like any text. */
export const SHORT_LIST = 120;

/** Runs tasks one at a time, and skips all but the newest, because key presses and scrolling arrive faster than Python can reply. */
function latestOnly() {
  let queue = Promise.resolve();
  /** @type {(() => Promise<void>) | null} */
  let latest = null;
  return (/** @type {() => Promise<void>} */ task) => {
    const run = () => (task === latest ? task() : undefined);
    latest = task;
    queue = queue.then(run, run);
    return queue;
  };
}

export class Result {
  /** @type {import("../texts.js").Pair} */
  pair;
  /** @type {import("../python/types").Solved | null} */
  solved = null;
  /** @type {import("../python/types").Problem | null} why the input could not be solved */
  problem = null;
  /** @type {import("../python/types").VerdictRow[]} those in and near view */
  rows = [];
  /** @type {{number: number} | null} a new object at each choice, even of the same query */
  selection = null;
  /** @type {(import("../python/types").Explanation & {moves: string[]}) | null} */
  proof = null;
  /** @type {{place: Place, style: "query" | "error", approach: Approach} | null} what to mark in the input */
  pointer = null;
  /** @type {import("../python/types").Excerpt | null} the part of an attached input that holds the pointer */
  excerpt = null;
  #store;
  #controller = new AbortController();
  /** @type {{input?: Blob, output?: Blob}} */
  #files = {};
  /** @type {Record<string, (...rest: any[]) => any> | null} for a bundled problem, they stand in for Python's */
  #replies = null;
  #inTurn = { rows: latestOnly(), proof: latestOnly() };

  /**
   * @param {import("../state.js").Store} store
   * @param {import("../texts.js").Pair} pair
   * @param {Result} [earlier] where its texts are the same, Python's work on them is used again
   */
  constructor(store, pair, earlier) {
    const { puzzle } = store;
    this.doc = store.doc;
    this.pair = pair;
    /** With no input, the result is that of the puzzle's sample, which the build has worked out. */
    this.isExample = isBlank(pair.input) && puzzle !== null;
    this.#store = store;
    if (puzzle && this.isExample) {
      const { solved, rows, explanation } = puzzle.example;
      Object.assign(this, { solved, rows, selection: { number: explanation.row.number } });
      this.proof = { ...explanation, moves: [] };
      this.#files.input = fileOf(puzzle.sample);
    } else if (earlier) {
      for (const side of /** @type {const} */ (["input", "output"])) {
        if (earlier.pair[side] === pair[side]) this.#files[side] = earlier.#files[side];
      }
    }
  }

  /** @returns {Subject} */
  get subject() {
    const { input, output, hasOutput } = this.pair;
    this.#files.input ??= fileOf(input);
    this.#files.output ??= fileOf(output);
    const isChecked = !this.isExample && (hasOutput || !isBlank(output));
    return { puzzle: this.doc.tab.name, input: this.#files.input, output: isChecked ? this.#files.output : null };
  }

  /** No reply arrives after this. */
  discard() {
    this.#controller.abort();
  }

  /**
   * Gets the verdicts, without showing them yet.
   * @param {AbortSignal} signal
   * @param {import("../types.js").Progress} progress
   */
  async solve(signal, progress) {
    if (puzzleOf(this.doc.tab)) return this.ask("results.solve", [], signal, progress);
    const { repliesAbout } = await loaded(import("./solver.js"));
    const { solved, replies } = await repliesAbout(this.#store, this, signal, progress);
    this.#replies = replies;
    return solved;
  }

  /**
   * Shows the verdicts, with the first rows to be seen.
   * @param {import("../python/types").Solved} solved
   * @param {number} around a query
   * @param {AbortSignal} signal
   */
  async show(solved, around, signal) {
    const reach = solved.count > SHORT_LIST ? 30 : SHORT_LIST;
    const [first, last] = [Math.max(1, around - reach), Math.min(solved.count, around + reach)];
    this.rows = await this.ask("results.rows", [first, last], signal);
    this.solved = solved;
  }

  /**
   * Shows why there are no verdicts.
   * @param {import("../python/types").Problem} problem
   * @param {Approach} approach
   */
  refuse(problem, approach) {
    Object.assign(this, { problem, solved: null, rows: [], selection: null, proof: null });
    const place = problem.messages.at(-1)?.place;
    if (place) this.point(place, "error", approach);
  }

  /**
   * Fetches these rows, unless `rows` has them already.
   * @param {number} first
   * @param {number} last
   */
  needRows(first, last) {
    this.#attempt(
      this.#inTurn.rows(async () => {
        if (!this.solved || (this.rows[0]?.number <= first && last < this.rows[0].number + this.rows.length)) return;
        this.rows = await this.ask("results.rows", [first, last]);
        this.#store.publish();
      }),
    );
  }

  /**
   * Selects a query, or the nearest that there is, and opens its proof.
   * @param {number} number
   * @param {Approach} approach
   */
  async select(number, approach = "scroll") {
    if (!this.solved?.count) return;
    this.selection = { number: Math.max(1, Math.min(number, this.solved.count)) };
    this.#store.publish();
    if (!this.#replies) await this.#prove(this.selection.number, [], approach);
  }

  selectNextDifference() {
    const next = this.ask("results.nextDifference", [this.selection?.number ?? 0]);
    return this.#attempt(next.then((number) => (number ? this.select(number) : undefined)));
  }

  /**
   * Shows the open proof's scene after these moves; to take one back is to ask again without it.
   * @param {string[]} moves
   */
  async play(moves) {
    if (this.proof && this.proof.row.number === this.selection?.number) await this.#prove(this.proof.row.number, moves);
  }

  smallInput() {
    return this.ask("results.smallInput", [this.proof?.row.number ?? 1]);
  }

  /**
   * @param {Place} place
   * @param {"query" | "error"} style
   * @param {Approach} approach
   */
  point(place, style, approach) {
    const mark = async () => {
      // If the place is marked already, Python is not asked again: the cursor would only move when it replied.
      if (isAttachment(this.pair.input) && place !== this.pointer?.place) {
        const excerpt = await this.ask("results.excerpt", [place.line, place.column]);
        if (JSON.stringify(excerpt.start) !== JSON.stringify(this.excerpt?.start)) this.excerpt = excerpt;
      }
      this.pointer = { place, style, approach };
      this.#store.publish();
    };
    return this.#attempt(mark());
  }

  /**
   * @param {number} number
   * @param {string[]} moves
   * @param {Approach} [approach] for the query's line in the input, if that is to be marked
   */
  #prove(number, moves, approach) {
    return this.#attempt(
      this.#inTurn.proof(async () => {
        this.proof = { ...(await this.ask("results.explain", [number, moves])), moves };
        this.#store.publish();
        if (approach && !this.isExample) await this.point(this.proof.row.place, "query", approach);
      }),
    );
  }

  /**
   * @template {keyof import("../python/types").Requests} Name
   * @param {Name} name a request that takes a subject first
   * @param {unknown[]} rest
   * @param {import("../types.js").Progress} [progress]
   * @returns {Promise<ReturnType<import("../python/types").Requests[Name]>>}
   */
  async ask(name, rest, signal = this.#controller.signal, progress = undefined) {
    if (this.#replies?.[name]) return this.#replies[name](...rest);
    return this.#store.python.ask(name, /** @type {any} */ ([this.subject, ...rest]), signal, progress);
  }

  /**
   * An input that was read once can fail later only if its file has changed, and then its verdicts must go.
   * @param {Promise<void>} work
   */
  async #attempt(work) {
    try {
      await work;
    } catch (error) {
      if (this.#controller.signal.aborted) return;
      if (!(error instanceof InputError)) this.#store.report(error);
      else if (!this.problem) this.refuse(error.problem, "stay");
      this.#store.publish();
    }
  }
}
