// Scrolling through more rows than a browser will lay out, of which only those in view exist.

import { fill, html } from "../../dom.js";

/** Browsers cap an element's height, so a longer list is squeezed into a scroll bar of this length. */
const TALLEST = 4_000_000;
const SPARE_ROWS = 15;

export class Scroller {
  #viewport;
  #window = html("div", { class: "window" });
  #track = html("div", { class: "track" }, this.#window);
  #mostDrawnWhole;
  #count = 0;
  #rowHeight = 1;
  /** @type {number | null} the row to keep in view when sizes change, until the visitor scrolls away from it */
  #pinned = null;
  /** How far down the list the view is, in pixels, as if it were laid out in full. */
  #offset = 0;
  /** Where the scroll bar was last put or seen. */
  #bar = 0;
  #firstDrawn = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {number} mostDrawnWhole
   * @param {() => void} onMove
   */
  constructor(viewport, mostDrawnWhole, onMove) {
    this.#mostDrawnWhole = mostDrawnWhole;
    this.#viewport = fill(viewport, this.#track);
    const afterScrolling = () => {
      const top = (this.#pinned ?? 0) * this.#rowHeight - this.#offset;
      if (top < 0 || top >= viewport.clientHeight) this.#pinned = null;
      onMove();
    };
    viewport.addEventListener("scroll", () => {
      if (Math.abs(viewport.scrollTop - this.#bar) < 1) return;
      this.#bar = viewport.scrollTop;
      this.#offset = Math.min(this.#bar * this.#squeeze, this.#furthest);
      this.#place();
      afterScrolling();
    });
    const onWheel = (/** @type {WheelEvent} */ event) => {
      // On a squeezed bar, one notch of the wheel would skip hundreds of rows.
      if (this.#squeeze === 1 || event.ctrlKey) return;
      event.preventDefault();
      this.#moveTo(this.#offset + event.deltaY * [1, this.#rowHeight, viewport.clientHeight][event.deltaMode]);
      afterScrolling();
    };
    viewport.addEventListener("wheel", onWheel, { passive: false });
  }

  /**
   * @param {number} count
   * @param {number} rowHeight
   */
  reset(count, rowHeight) {
    [this.#count, this.#offset, this.#pinned] = [count, 0, null];
    this.draw(0, []);
    this.rowHeight = rowHeight;
  }

  /** @param {number} pixels the row at the top stays there, unless that would hide the row last revealed */
  set rowHeight(pixels) {
    const top = this.#offset / this.#rowHeight;
    this.#rowHeight = pixels;
    this.#track.style.height = `${Math.min(this.#count * pixels, TALLEST)}px`;
    this.#moveTo(top * pixels);
    if (this.#pinned !== null) this.reveal(this.#pinned);
  }

  get rowsInView() {
    return Math.floor(this.#viewport.clientHeight / this.#rowHeight);
  }

  /** The rows that should be drawn now: from `start` up to `stop`, counted from 0. */
  get wanted() {
    if (this.#count <= this.#mostDrawnWhole) return { start: 0, stop: this.#count };
    const top = Math.floor(this.#offset / this.#rowHeight);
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
    this.#pinned = index;
    const top = index * this.#rowHeight;
    this.#moveTo(Math.min(top, Math.max(this.#offset, top + this.#rowHeight - this.#viewport.clientHeight)));
  }

  get #furthest() {
    return Math.max(0, this.#count * this.#rowHeight - this.#viewport.clientHeight);
  }

  get #squeeze() {
    return this.#count * this.#rowHeight > TALLEST ? this.#furthest / (TALLEST - this.#viewport.clientHeight) : 1;
  }

  /** @param {number} offset */
  #moveTo(offset) {
    this.#offset = Math.max(0, Math.min(offset, this.#furthest));
    this.#viewport.scrollTop = this.#offset / this.#squeeze;
    this.#bar = this.#viewport.scrollTop;
    this.#place();
  }

  #place() {
    this.#window.style.top = `${this.#bar + this.#firstDrawn * this.#rowHeight - this.#offset}px`;
  }
}
