// Scrolling through more rows than a browser will lay out, of which only those in view exist.

import { fill, html } from "../dom.js";

const ROW_HEIGHT = 28;
/** Browsers cap an element's height, so a longer list is squeezed into a scroll bar of this length. */
const TALLEST = 4_000_000;
const SPARE_ROWS = 15;
/** A list this short is drawn whole, so that it can be searched and selected like any text. */
const SHORT = 120;

export class Scroller {
  #viewport;
  #window = html("div", { class: "window" });
  #track = html("div", { class: "track" }, this.#window);
  #count = 0;
  /** How far down the list the view is, in pixels, as if it were laid out in full. */
  #offset = 0;
  /** Where the scroll bar was last put or seen. */
  #bar = 0;
  #firstDrawn = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {() => void} onMove
   */
  constructor(viewport, onMove) {
    this.#viewport = fill(viewport, this.#track);
    viewport.addEventListener("scroll", () => {
      if (Math.abs(viewport.scrollTop - this.#bar) < 1) return;
      this.#bar = viewport.scrollTop;
      this.#offset = Math.min(this.#bar * this.#squeeze, this.#furthest);
      this.#place();
      onMove();
    });
    const onWheel = (/** @type {WheelEvent} */ event) => {
      // On a squeezed bar, one notch of the wheel would skip hundreds of rows.
      if (this.#squeeze === 1 || event.ctrlKey) return;
      event.preventDefault();
      this.#moveTo(this.#offset + event.deltaY * [1, ROW_HEIGHT, viewport.clientHeight][event.deltaMode]);
      onMove();
    };
    viewport.addEventListener("wheel", onWheel, { passive: false });
  }

  /** @param {number} count */
  reset(count) {
    this.#count = count;
    this.#track.style.height = `${Math.min(count * ROW_HEIGHT, TALLEST)}px`;
    this.draw(0, []);
    this.#moveTo(0);
  }

  get rowsInView() {
    return Math.floor(this.#viewport.clientHeight / ROW_HEIGHT);
  }

  /** The rows that should be drawn now: from `start` up to `stop`, counted from 0. */
  get wanted() {
    if (this.#count <= SHORT) return { start: 0, stop: this.#count };
    const top = Math.floor(this.#offset / ROW_HEIGHT);
    return { start: Math.max(0, top - SPARE_ROWS), stop: Math.min(this.#count, top + this.rowsInView + SPARE_ROWS) };
  }

  /**
   * @param {number} start
   * @param {HTMLElement[]} rows
   */
  draw(start, rows) {
    this.#firstDrawn = start;
    fill(this.#window, ...rows);
    this.#place();
  }

  /** @param {number} index */
  reveal(index) {
    const top = index * ROW_HEIGHT;
    this.#moveTo(Math.min(top, Math.max(this.#offset, top + ROW_HEIGHT - this.#viewport.clientHeight)));
  }

  get #furthest() {
    return Math.max(0, this.#count * ROW_HEIGHT - this.#viewport.clientHeight);
  }

  get #squeeze() {
    return this.#count * ROW_HEIGHT > TALLEST ? this.#furthest / (TALLEST - this.#viewport.clientHeight) : 1;
  }

  /** @param {number} offset */
  #moveTo(offset) {
    this.#offset = Math.max(0, Math.min(offset, this.#furthest));
    this.#viewport.scrollTop = this.#offset / this.#squeeze;
    this.#bar = this.#viewport.scrollTop;
    this.#place();
  }

  #place() {
    this.#window.style.top = `${this.#bar + this.#firstDrawn * ROW_HEIGHT - this.#offset}px`;
  }
}
