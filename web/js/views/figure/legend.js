// One key for all the figures of a scene, which share their marks.

import { html, svg } from "../../dom.js";
import { drawArrows, drawMarks, drawPolygon, outline } from "./shapes.js";

/** @typedef {import("./shapes.js").Cell} Cell */

const UNIT = 16;
/** @type {[Cell, Cell]} */
const LINE = [
  [-0.45, 0],
  [0.6, 0],
];
const SQUARE = /** @type {Cell[]} */ ([-0.4, 0.4].flatMap((y) => [y, -y].map((x) => [x, y])));

/**
 * Null if nothing needs explaining.
 * @param {import("../../python/types").Figure[]} figures
 * @param {boolean} isPlayable
 */
export function drawLegend(figures, isPlayable) {
  /** @type {Map<string, SVGElement>} */
  const samples = new Map();
  for (const { marks, arrows, polygons, picks, blankLabel } of figures) {
    samples.set(blankLabel, svg("rect", { class: "board", width: UNIT, height: UNIT }));
    for (const each of marks) {
      if (each.runs.length) samples.set(each.label, drawMarks({ ...each, runs: [[0, 0, 1]] }, UNIT));
    }
    for (const each of polygons) {
      samples.set(each.label, drawPolygon({ ...each, corners: each.corners.length > 2 ? SQUARE : LINE }, UNIT));
    }
    for (const each of arrows) {
      if (each.legs.length) samples.set(each.label, drawArrows({ ...each, legs: [LINE] }, UNIT));
    }
    if (isPlayable && picks.length) samples.set("you can pick it", outline([0, 0], UNIT, "pick"));
  }
  samples.delete("");
  const icon = { width: UNIT, height: UNIT, overflow: "visible", "aria-hidden": "true" };
  const items = [...samples].map(([label, sample]) => html("li", {}, svg("svg", icon, sample), label));
  return items.length ? html("ul", { class: "legend" }, ...items) : null;
}
