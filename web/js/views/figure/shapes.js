// The parts of a figure as SVG, on a grid whose cells are `unit` pixels wide.

import { svg } from "../../dom.js";

/** @typedef {[column: number, row: number]} Cell */

/**
 * @param {Cell} cell
 * @param {number} unit
 */
export function centre([column, row], unit) {
  return [(column + 0.5) * unit, (row + 0.5) * unit];
}

/**
 * @param {import("../../python/types").Marks} marks
 * @param {number} unit
 */
export function drawMarks(marks, unit) {
  const { shape, runs, step, tone, symbol } = marks;
  if (shape === "square" || shape === "dot") return drawDashes(marks, unit);
  const centres = runs.flatMap(([column, row, count]) =>
    Array.from({ length: count }, (_, index) => centre([column + index * step, row], unit)),
  );
  const one = (/** @type {number[]} */ [x, y]) =>
    shape === "ring"
      ? svg("circle", { cx: x, cy: y, r: Math.max(6, 0.36 * unit), class: "stroked", "stroke-width": 2.5 })
      : svg("text", { x, y, class: "symbol", "font-size": symbolSize(unit) }, symbol);
  return svg("g", { class: tone }, ...centres.map(one));
}

/**
 * A symbol nearly fills a large cell, and spills over a tiny one rather than vanish.
 * @param {number} unit
 */
function symbolSize(unit) {
  return unit < 8 ? 18 : Math.max(14, 0.7 * unit);
}

/**
 * A whole run is one dashed line whose dashes have no length, only caps; so a million cells make a small path.
 * @param {import("../../python/types").Marks} marks
 * @param {number} unit
 */
function drawDashes({ shape, runs, step, tone }, unit) {
  const share = shape === "square" ? (tone === "plain" ? 0.5 : 1) : tone === "faint" ? 0.18 : 0.42;
  const isLone = step === 1 && runs.every(([, , count]) => count === 1);
  const pitch = step * unit;
  return svg("path", {
    class: `stroked ${tone}`,
    d: runs.map(([column, row, count]) => `M${centre([column, row], unit)}h${(count - 0.5) * pitch}`).join(""),
    "stroke-dasharray": `0.001 ${pitch - 0.001}`,
    "stroke-linecap": shape === "square" ? "square" : "round",
    "stroke-width": Math.max(share * unit, isLone ? (shape === "square" ? 3 : 1) : 0), // Lone marks must not vanish.
  });
}

/**
 * @param {import("../../python/types").Arrows} arrows
 * @param {number} unit
 */
export function drawArrows({ legs, tone }, unit) {
  const head = Math.max(5, Math.min(8, unit / 2));
  const path = legs.map(([start, end]) => {
    const [[x0, y0], [x1, y1]] = [centre(start, unit), centre(end, unit)];
    const angle = Math.atan2(y0 - y1, x0 - x1);
    const back = (/** @type {number[]} */ [x, y], /** @type {number} */ length, turn = 0) => [
      x + length * Math.cos(angle + turn),
      y + length * Math.sin(angle + turn),
    ];
    const tip = back([x1, y1], unit / 4); // Short of the centre, so as not to hide what is there.
    return `M${x0},${y0}L${tip}M${back(tip, head, 0.45)}L${tip}L${back(tip, head, -0.45)}`;
  });
  const width = tone === "accent" ? 3 : 1.25;
  return svg("path", { class: `stroked ${tone}`, d: path.join(""), "stroke-linecap": "round", "stroke-width": width });
}

/**
 * @param {import("../../python/types").Polygon} polygon
 * @param {number} unit
 */
export function drawPolygon({ corners, tone }, unit) {
  return svg("polygon", { class: `stroked ${tone}`, points: corners.map((cell) => centre(cell, unit)).join(" ") });
}

/**
 * @param {import("../../python/types").Note} note
 * @param {number} unit
 */
export function drawNote({ text, cell, side, tone }, unit) {
  const [x, y] = centre(cell, unit);
  return svg("text", { class: `note ${tone}`, x, y: y + (side === "above" ? -1 : 1) * (0.36 * unit + 10) }, text);
}

/**
 * The outline of a cell, never too small to see.
 * @param {Cell} cell
 * @param {number} unit
 * @param {string} style
 */
export function outline(cell, unit, style) {
  const [[x, y], side] = [centre(cell, unit), Math.max(8, 0.72 * unit)];
  return svg("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 3, class: style });
}
