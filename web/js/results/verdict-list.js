// The list of verdicts. Rows are asked for as they come into view.

import { report } from "../activity.js";
import { byId, field, html } from "../dom.js";
import { Scroller } from "./scroller.js";

/** @typedef {import("../types.js").Row} Row */
/** @typedef {(first: number, last: number) => Promise<Row[]>} RowSource */

export class VerdictList {
  /** @type {(number: number, how: "select" | "open") => void} */
  onChoose = () => {};
  #list = byId("verdicts");
  #scroller = new Scroller(this.#list, () => this.#refresh().catch(report));
  #count = 0;
  /** @type {RowSource | null} */
  #source = null;
  /** @type {number | null} */
  #selected = null;
  /** The rows on the page, as "start-stop". */
  #drawn = "";
  /** @type {Promise<void>} */
  #drawing = Promise.resolve();

  constructor() {
    for (const [type, how] of /** @type {const} */ ([
      ["click", "select"],
      ["dblclick", "open"],
    ])) {
      this.#list.addEventListener(type, ({ target }) => {
        const row = target instanceof Element && target.closest(".row");
        if (row) this.onChoose(Number(row.ariaPosInSet), how);
      });
    }
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
    const goTo = field("go-to");
    goTo.addEventListener("change", () => goTo.value && this.#choose(Math.round(goTo.valueAsNumber)));
  }

  /**
   * @param {import("../types.js").Solved} solved
   * @param {RowSource} source
   */
  show({ count, widest }, source) {
    this.#reset(count, source);
    const { style } = byId("verdicts-panel");
    style.setProperty("--digits", `${Math.max(3, String(count).length)}ch`);
    style.setProperty("--verdict-width", `${Math.max(7, widest)}ch`);
    return this.#refresh();
  }

  clear() {
    this.#reset(0, null);
  }

  /** @param {number} number */
  async select(number) {
    this.#selected = number;
    this.#scroller.reveal(number - 1);
    this.#markSelected();
    await this.#refresh();
  }

  /**
   * @param {number} count
   * @param {RowSource | null} source
   */
  #reset(count, source) {
    [this.#count, this.#source, this.#selected, this.#drawn] = [count, source, null, ""];
    this.#list.hidden = !count;
    this.#scroller.reset(count);
    this.#markSelected();
    byId("go-to").hidden = count <= 50;
  }

  /** One request at a time, each for wherever the view has got to by then. */
  #refresh() {
    const draw = async () => {
      const [source, { start, stop }] = [this.#source, this.#scroller.wanted];
      if (!source || this.#drawn === `${start}-${stop}`) return;
      const rows = await source(start + 1, stop);
      if (source !== this.#source) return;
      this.#drawn = `${start}-${stop}`;
      this.#scroller.draw(
        start,
        rows.map((row) => this.#row(row)),
      );
      this.#markSelected();
    };
    this.#drawing = this.#drawing.then(draw, draw);
    return this.#drawing;
  }

  /** @param {Row} row */
  #row({ number, place, label, verdict, differs, given }) {
    const yours = given === undefined ? "" : differs ? `; wrong, yours is ${given}` : "; yours is right";
    return html(
      "div",
      {
        id: `query-${number}`,
        class: differs ? "row differs" : "row",
        role: "option",
        "aria-posinset": number,
        "aria-setsize": this.#count,
        "aria-description": `Query ${number}, line ${place.line}, ${label}: ${verdict}${yours}`,
      },
      html("span", {}, String(number)),
      html("span", {}, String(place.line)),
      html("span", { title: label }, label),
      html("span", { class: "verdict" }, verdict),
      given !== undefined && html("span", { class: "given", title: given }, differs ? `✗ ${given}` : "✓"),
    );
  }

  #markSelected() {
    this.#list.removeAttribute("aria-activedescendant");
    for (const row of this.#list.querySelectorAll(".row")) {
      const isSelected = row.id === `query-${this.#selected}`;
      row.ariaSelected = String(isSelected);
      if (isSelected) this.#list.setAttribute("aria-activedescendant", row.id);
    }
  }

  /** @param {number} number */
  #choose(number) {
    this.onChoose(Math.max(1, Math.min(number, this.#count)), "select");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [at, page] = [this.#selected ?? 0, this.#scroller.rowsInView];
    /** @type {Record<string, number>} */
    const targets = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + page,
      PageUp: at - page,
      Home: 1,
      End: this.#count,
      " ": at,
    };
    if (event.key in targets) this.#choose(targets[event.key]);
    else if (event.key === "Enter") this.onChoose(at || 1, at ? "open" : "select");
    else return;
    event.preventDefault();
  }
}
