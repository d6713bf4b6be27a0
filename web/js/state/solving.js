// Keeps the result in step with the boxes: drops it at any change, and decides when to solve again.

import { InputError } from "../python/python.js";
import { Result } from "./result.js";
import { isAttachment, isBlank, isSameContent, sizeOf } from "./texts.js";

/**
 * How a pair came to be in the boxes, which decides when it is solved and what is shown of it.
 * @typedef {object} Arrival
 * @property {"typed" | "pasted" | "restored" | "replaced"} how "restored" is from history or from storage
 * @property {number | null} [query] the one to open, in place of the first wrong one; null for none
 * @property {boolean} [maySplit] whether, if it is a whole sample, its second half may take the output's place
 * @property {boolean} [isBackground] whether something else has the visitor's attention
 */

const TYPING_PAUSE_MS = 200;
/** Beyond this many characters, typing does not start a solve; pasting, opening and Solve still do. */
const LONGEST_LIVE = 300_000;

/** @param {Arrival["how"]} how typing must not be scrolled away from */
const isAskedFor = (how) => how === "replaced" || how === "pasted";

export class Solving {
  #store;
  /** @type {Arrival} that of the present result */
  #arrival = { how: "restored" };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {import("../state.js").Store} store */
  constructor(store) {
    this.#store = store;
    this.result = new Result(store, { input: "", output: "" });
  }

  /** @param {Arrival} arrival of the pair in the boxes, if that is new */
  follow(arrival) {
    const { desk } = this.#store;
    if (this.result.pair !== desk.pair || this.result.puzzle !== desk.puzzle) this.#renew(arrival, this.result);
  }

  /** Reads the texts afresh, since an attached file may have changed. */
  solveNow() {
    const { solved, selection, pair } = this.result;
    const maySplit = (!solved && this.#arrival.maySplit) || isBlank(pair.output);
    const query = solved ? (solved.comparison?.first ?? selection?.number) : this.#arrival.query;
    this.#arrival = { how: "replaced", maySplit, query };
    // A solve under way is for these very texts, and may be well along.
    if (solved || !this.#store.jobs.running.has("solve")) this.#renew(this.#arrival);
  }

  /**
   * @param {Arrival} arrival
   * @param {Result} [earlier]
   */
  #renew(arrival, earlier) {
    const { jobs, python, desk } = this.#store;
    const { how } = arrival;
    const lastSelected = how === "typed" && !this.result.isExample ? this.result.selection?.number : undefined;
    this.result.discard();
    this.result = new Result(this.#store, desk.pair, earlier);
    this.#arrival = arrival;
    clearTimeout(this.#timer);
    jobs.cancel("solve");
    jobs.outcome = "ready";
    const isTooLong = how === "typed" && sizeOf(desk.pair.input) + sizeOf(desk.pair.output) > LONGEST_LIVE;
    const needsRetry = how !== "replaced" && python.state === "failed";
    if (this.result.isExample || isTooLong || needsRetry) return;
    const start = () => this.#solve(lastSelected ?? 1);
    if (how === "typed" || how === "pasted") this.#timer = setTimeout(start, how === "typed" ? TYPING_PAUSE_MS : 0);
    else start();
  }

  /** @param {number} usualQuery the one to open if none was asked for and none is wrong */
  #solve(usualQuery) {
    const [store, result] = [this.#store, this.result];
    const approach = () => (this.#arrival.how === "typed" ? "stay" : "scroll");
    /** @type {import("./jobs.js").Work<void>} */
    const work = async (signal, progress) => {
      const solved = await result.solve(signal, progress);
      const { query, maySplit, how, isBackground } = this.#arrival;
      if (solved.wholeSample && maySplit && !isAttachment(result.pair.input)) {
        return this.#split(solved.wholeSample, solved.messages);
      }
      const wanted = query ?? solved.comparison?.first;
      await result.show(solved, Math.min(wanted ?? usualQuery, solved.count), signal);
      if (isAskedFor(how) && !isBackground) store.attend("result");
      if (query === null) return;
      const proof = result.select(wanted ?? usualQuery, wanted ? approach() : "stay");
      if (wanted) await proof; // Any other is a courtesy, and "done" does not wait for it.
    };
    store.run("solve", "Solving…", work, (error) => {
      if (!(error instanceof InputError)) return store.report(error);
      result.refuse(error.problem, approach());
      if (isAskedFor(this.#arrival.how)) store.attend("messages");
    });
  }

  /**
   * @param {import("../python/types").WholeSample} halves
   * @param {import("../python/types").Message[]} messages about the whole text; its notes quote what is being left out
   */
  #split(halves, messages) {
    const store = this.#store;
    const { pair } = store.desk;
    const { output, origin } = pair;
    const isLoss = !isBlank(output) && !isSameContent(output, halves.output);
    const notes = messages.filter(({ level }) => level === "note").map(({ text }) => text);
    const warnings = messages.filter(({ level, place }) => level === "warning" && !place); // The rest will come again.
    store.replace(store.sheet, { ...halves, origin }, null, { ...this.#arrival, how: "replaced", maySplit: false });
    const text = `Moved the sample's output into “Output to check”${isLoss ? ", where it replaced yours" : ""}.`;
    const hint = notes.map((note) => `${note[0].toUpperCase()}${note.slice(1)}.`).join(" ");
    store.tell({ level: "note", text, hint, offers: isLoss ? [store.offerBack(pair)] : [] }, ...warnings);
  }
}
