// Keeps the result in step with the boxes: drops it at any change, and decides when to solve again.

import { InputError } from "../python/python.js";
import { hasSolver } from "../tabs.js";
import { isAttachment, isBlank, isSameContent, sizeOf } from "../texts.js";
import { Result } from "./result.js";

/**
 * How a pair came to be in the boxes, which decides when it is solved and what is shown of it.
 * @typedef {object} Arrival
 * @property {"typed" | "pasted" | "restored" | "replaced"} how "restored" is from history or from storage
 * @property {number | null} [query] the one to open, in place of the first wrong one; null for none
 * @property {boolean} [maySplit] whether a whole sample in Input may be split between the two boxes
 * @property {import("../state.js").Sight | null} [attend] what to bring into view once it is solved, if not the result
 */

const TYPING_PAUSE_MS = 200;
/** Beyond this many characters, typing does not start a solve; pasting, opening and Solve still do. */
const LONGEST_LIVE = 300_000;

/**
 * Whether to scroll to the result. The page must not scroll away from a box while the visitor is typing in it.
 * @param {Arrival["how"]} how
 */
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
    const { answers, doc } = this.#store;
    if (this.result.pair !== answers.pair || this.result.doc !== doc) this.#renew(arrival, this.result);
  }

  /** Reads the texts afresh, since an attached file may have changed. */
  solveNow() {
    const { pair } = this.#store.answers;
    const { solved, selection } = this.result;
    const maySplit = (!solved && this.#arrival.maySplit) || isBlank(pair.output);
    const query = solved ? (solved.comparison?.first ?? selection?.number) : this.#arrival.query;
    this.#arrival = { how: "replaced", maySplit, query };
    // A solve of these very texts that is under way may be nearly done, so it is not started again.
    if (solved || pair !== this.result.pair || !this.#store.jobs.running.has("solve")) this.#renew(this.#arrival);
  }

  /** After an error, takes the result off the screen until the texts change or Solve is pressed. */
  withdraw() {
    this.#renew({ how: "restored" }, this.result, false);
    this.#store.jobs.outcome = "error";
  }

  /**
   * @param {Arrival} arrival
   * @param {Result} [earlier]
   */
  #renew(arrival, earlier, maySolve = true) {
    const { jobs, python, answers, tab } = this.#store;
    const { pair } = answers;
    const { how } = arrival;
    const lastSelected = how === "typed" && !this.result.isExample ? this.result.selection?.number : undefined;
    this.result.discard();
    this.result = new Result(this.#store, pair, earlier);
    this.#arrival = arrival;
    clearTimeout(this.#timer);
    jobs.cancel("solve");
    jobs.outcome = "ready";
    const isTooLong = how === "typed" && sizeOf(pair.input) + sizeOf(pair.output) > LONGEST_LIVE;
    const needsRetry = how !== "replaced" && python.state === "failed";
    if (!maySolve || isBlank(pair.input) || !hasSolver(tab) || isTooLong || needsRetry) return;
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
      const { query, maySplit, how, attend = "result" } = this.#arrival;
      if (solved.wholeSample && maySplit && !isAttachment(result.pair.input)) {
        return this.#split(solved.wholeSample, solved.messages);
      }
      const wanted = query ?? solved.comparison?.first;
      await result.show(solved, Math.min(wanted ?? usualQuery, solved.count), signal);
      if (isAskedFor(how) && attend) store.attend(attend);
      if (query === null) return;
      const { attention } = store;
      const proof = result.select(wanted ?? usualQuery, wanted ? approach() : "stay").then(() => {
        // The proof has made the result taller, so it is brought into view again.
        if (!isAskedFor(how) || !attend || store.attention !== attention || store.result !== result) return;
        store.attend(attend);
        store.publish();
      });
      if (wanted) await proof; // The job does not wait for a proof that nobody asked for.
    };
    store.run("solve", "Solving…", work, (error) => {
      if (!(error instanceof InputError)) return store.report(error);
      result.refuse(error.problem, approach());
      if (isAskedFor(this.#arrival.how) && this.#arrival.attend !== null) store.attend("messages");
    });
  }

  /**
   * @param {import("../python/types").WholeSample} halves
   * @param {import("../python/types").Message[]} messages about the whole text; its notes quote what is being left out
   */
  #split(halves, messages) {
    const store = this.#store;
    const { pair } = store.doc;
    const { output, origin } = pair;
    const isLoss = !isBlank(output) && !isSameContent(output, halves.output);
    const notes = messages.filter(({ level }) => level === "note").map(({ text }) => text);
    // A warning with a place is about the input, and so is given again when that is solved alone.
    const warnings = messages.filter(({ level, place }) => level === "warning" && !place);
    store.replace(store.sheet, { ...halves, origin }, null, { ...this.#arrival, how: "replaced", maySplit: false });
    const text = `Moved the sample's output into “Output to check”${isLoss ? ", where it replaced yours" : ""}.`;
    const hint = notes.map((note) => `${note[0].toUpperCase()}${note.slice(1)}.`).join(" ");
    store.tell({ level: "note", text, hint, offers: isLoss ? [store.offerBack(pair)] : [] }, ...warnings);
  }
}
