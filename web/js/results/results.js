// Everything shown about one solved input: the verdicts, the comparison, and the selected verdict's proof.

import { report } from "../activity.js";
import { announce, button, byId, field, fill, html, onClick } from "../dom.js";
import { copy, download } from "../views/export.js";
import { clearProof, showProof } from "./proof.js";
import { VerdictList } from "./verdict-list.js";

/** @typedef {import("../types.js").Place} Place */
/** @typedef {import("../types.js").Comparison} Comparison */

export const SIGNS = { match: "✓", layout: "≈", differ: "✗", error: "!", unchecked: "–" };
const LARGEST_COPY = 50_000_000;

export class Results {
  /** @type {number | null} */
  selected = null;
  #python;
  #onPlace;
  #list = new VerdictList();
  /** @type {{puzzle: string, count: number} | null} a new object for each result, to tell late replies by */
  #shown = null;
  /** @type {Promise<unknown>} */
  #proving = Promise.resolve();

  /**
   * @param {import("../python/python.js").Python} python
   * @param {import("../activity.js").Activity} activity
   * @param {(place: Place, how: "select" | "open") => Promise<void>} onPlace shows a query's line in the input
   */
  constructor(python, activity, onPlace) {
    this.#python = python;
    this.#onPlace = onPlace;
    this.#list.onChoose = (number, how) => this.select(number, how).catch(report);
    onClick("download-verdicts", () =>
      activity.run(async (signal) => {
        download(await python.ask("verdicts", [], signal), `${this.#shown?.puzzle}.out`);
        return "done";
      }),
    );
    onClick("copy-verdicts", () => this.#copyVerdicts().catch(report));
    onClick("copy-small", () => this.#copySmallInput().catch(report));
  }

  /** @param {string} reason what to say in the list's place */
  clear(reason) {
    this.#shown = null;
    this.#list.clear();
    clearProof();
    this.#drawFrame("", null, reason);
  }

  /**
   * @param {string} puzzle
   * @param {import("../types.js").Solved} solved
   * @param {Comparison | null} comparison
   */
  async show(puzzle, solved, comparison) {
    const shown = { puzzle, count: solved.count };
    this.#shown = shown;
    const rows = this.#list.show(solved, (first, last) => this.#python.ask("rows", [first, last]));
    this.#drawFrame(solved.count.toLocaleString("en"), comparison, solved.count ? "" : "This input has no queries.");
    await rows;
    if (shown === this.#shown)
      announce(comparison ? `${comparison.summary} ${comparison.detail}` : `${solved.summary}.`);
  }

  /**
   * @param {number} number
   * @param {"select" | "open"} how
   */
  async select(number, how = "select") {
    const shown = this.#shown;
    if (!shown || number > shown.count) return;
    this.selected = number;
    // Holding an arrow key selects faster than proofs are made, so only the latest selection gets one.
    const prove = async () => {
      if (shown !== this.#shown || number !== this.selected) return;
      const explanation = await showProof((actions) => this.#python.ask("explain", [number, actions]));
      if (explanation) await this.#onPlace(explanation.row.place, how);
    };
    const drawn = this.#list.select(number);
    this.#proving = this.#proving.then(prove, prove);
    await Promise.all([drawn, this.#proving]);
  }

  /**
   * @param {string} count
   * @param {Comparison | null} comparison
   * @param {string} emptiness
   */
  #drawFrame(count, comparison, emptiness) {
    fill(byId("count"), count);
    fill(byId("no-verdicts"), emptiness).hidden = !emptiness;
    for (const id of ["copy-verdicts", "download-verdicts"]) field(id).disabled = !this.#shown;
    byId("verdicts-panel").classList.toggle("compared", Boolean(comparison));
    byId("comparison").dataset.result = comparison?.result ?? "none";
    const headline = comparison && html("strong", {}, `${SIGNS[comparison.result]} ${comparison.summary}`);
    fill(
      byId("comparison"),
      comparison && html("p", {}, headline, " ", comparison.detail),
      Boolean(comparison?.first) && button("Next difference", () => this.#nextDifference().catch(report)),
    );
  }

  async #nextDifference() {
    const number = await this.#python.ask("next_difference", [this.selected ?? 0]);
    if (number) await this.select(number);
  }

  async #copyVerdicts() {
    const file = await this.#python.ask("verdicts", []);
    if (file.size > LARGEST_COPY) throw new Error("That is too much for the clipboard. Use Download instead.");
    if (!(await copy(await file.text(), "copy-verdicts")))
      throw new Error("The browser refused to copy. Use Download instead.");
  }

  async #copySmallInput() {
    const text = await this.#python.ask("small_input", [this.selected ?? 1]);
    if (!(await copy(text, "copy-small"))) {
      throw new Error(`The browser refused to copy. The small input is: ${text.replaceAll("\n", " ")}`);
    }
  }
}
