// Draws any figure that Python describes, and lets its cells be picked by mouse or keyboard.

import { announce, fill, html, svg } from "../../dom.js";
import { centre, drawArrows, drawMarks, outline } from "./shapes.js";

/** @typedef {import("../../python/types").Figure} Figure */
/** @typedef {import("../../python/types").Choice & {cell: [number, number]}} Pickable */

const LARGEST_CELL = 40;
/** Below this many pixels, cells get no lines or outlines of their own. */
const SMALL_CELL = 8;
const LABEL_HEIGHT = 11;
const MARGIN = { top: 22, right: 22, bottom: 10, perCharacter: 7 };
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Figure} figure
 * @param {number} size about how many pixels the grid may take each way
 * @param {(action: string) => void} onPick
 */
export function drawFigure(figure, size, onPick) {
  const { columns, rows } = figure;
  const picks = /** @type {Pickable[]} */ (figure.picks);
  const unit = Math.min(LARGEST_CELL, size / Math.max(columns, rows));
  const [width, height] = [columns * unit, rows * unit];
  const left = 14 + MARGIN.perCharacter * Math.max(0, ...figure.rowLabels.map(([, text]) => text.length));
  const top = figure.columnLabels.length ? MARGIN.top : MARGIN.bottom;
  const whole = { width: left + width + MARGIN.right, height: top + height + MARGIN.bottom };
  const drawing = svg(
    "svg",
    {
      class: "drawing",
      ...whole,
      viewBox: `${-left} ${-top} ${whole.width} ${whole.height}`,
      role: "img",
      "aria-label": figure.description,
    },
    figure.blankLabel && svg("rect", { class: "board", width, height }),
    ...spaced(figure.columnLabels, unit).map(([at, text]) =>
      svg("text", { class: "axis", x: (at + 0.5) * unit, y: -12 }, text),
    ),
    ...spaced(figure.rowLabels, unit).map(([at, text]) =>
      svg("text", { class: "axis beside", x: -8, y: (at + 0.5) * unit }, text),
    ),
    ...figure.marks.filter(({ shape }) => shape !== "symbol").map((marks) => drawMarks(marks, unit)),
    figure.blankLabel && unit >= SMALL_CELL && gridLines(figure, unit),
    svg("svg", { width, height, role: "none" }, ...figure.arrows.map((arrows) => drawArrows(arrows, unit))), // It clips them.
    ...figure.marks.filter(({ shape }) => shape === "symbol").map((marks) => drawMarks(marks, unit)),
    ...(unit >= SMALL_CELL ? picks.map(({ cell }) => outline(cell, unit, "pick")) : []),
  );
  if (picks.length) makePickable(drawing, picks, unit, onPick);
  return html("figure", {}, html("figcaption", {}, figure.caption), drawing);
}

/**
 * One key for all the figures of a scene, which share their marks.
 * @param {Figure[]} figures
 */
export function drawLegend(figures) {
  const unit = 16;
  /** @type {Map<string, SVGElement>} */
  const samples = new Map();
  for (const { marks, arrows, picks, blankLabel } of figures) {
    if (blankLabel) samples.set(blankLabel, svg("rect", { class: "board", width: unit, height: unit }));
    for (const each of marks.filter(({ runs }) => runs.length)) {
      samples.set(each.label, drawMarks({ ...each, runs: [[0, 0, 1]] }, unit));
    }
    for (const each of arrows.filter(({ legs }) => legs.length)) {
      samples.set(
        each.label,
        drawArrows(
          {
            ...each,
            legs: [
              [
                [-0.4, 0],
                [0.6, 0],
              ],
            ],
          },
          unit,
        ),
      );
    }
    if (picks.length) samples.set("you can pick it", outline([0, 0], unit, "pick"));
  }
  const icon = { width: unit, height: unit, overflow: "visible", "aria-hidden": "true" };
  const items = [...samples].map(([label, sample]) => html("li", {}, svg("svg", icon, sample), label));
  return html("ul", { class: "legend" }, ...items);
}

/**
 * The labels that are far enough from the one before to be read.
 * @param {[number, string][]} labels
 * @param {number} unit
 */
function spaced(labels, unit) {
  return labels.filter(([at], index) => index === 0 || (at - labels[index - 1][0]) * unit >= LABEL_HEIGHT);
}

/**
 * @param {Figure} figure
 * @param {number} unit
 */
function gridLines({ columns, rows }, unit) {
  const across = Array.from({ length: rows }, (_, row) => `M0,${row * unit}h${columns * unit}`);
  const down = Array.from({ length: columns }, (_, column) => `M${column * unit},0v${rows * unit}`);
  return svg("path", { class: "stroked faint", d: [...across, ...down].join("") });
}

/**
 * @param {Pickable[]} picks
 * @param {(pick: Pickable) => number} distance
 */
function nearest(picks, distance) {
  return picks.reduce((best, pick) => (distance(pick) < distance(best) ? pick : best));
}

/**
 * @param {SVGSVGElement} drawing
 * @param {Pickable[]} picks
 * @param {number} unit
 * @param {(action: string) => void} onPick
 */
function makePickable(drawing, picks, unit, onPick) {
  const cursor = drawing.appendChild(svg("g"));
  let current = picks[0];
  const point = (/** @type {Pickable | null} */ pick) => {
    current = pick ?? current;
    fill(cursor, pick && outline(pick.cell, unit, "cursor"));
  };
  const under = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
    const distance = (/** @type {Pickable} */ { cell }) =>
      Math.max(...centre(cell, unit).map((value, axis) => Math.abs(value - [x, y][axis])));
    const pick = nearest(picks, distance);
    return distance(pick) <= Math.max(unit / 2, SMALL_CELL) ? pick : null;
  };

  drawing.setAttribute("tabindex", "0");
  drawing.setAttribute("aria-label", `${drawing.ariaLabel} Arrow keys choose a square, and Enter picks it.`);
  drawing.addEventListener("focus", () => point(current));
  drawing.addEventListener("pointermove", (event) => point(under(event)));
  drawing.addEventListener("click", (event) => {
    const pick = under(event);
    if (pick) onPick(pick.action);
  });
  drawing.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") onPick(current.action);
    else if (event.key in DIRECTIONS) {
      const [dx, dy] = DIRECTIONS[event.key];
      const step = (/** @type {Pickable} */ { cell }) => [cell[0] - current.cell[0], cell[1] - current.cell[1]];
      const ahead = picks.filter((pick) => step(pick)[0] * dx + step(pick)[1] * dy > 0);
      if (ahead.length) point(nearest(ahead, (pick) => Math.hypot(...step(pick))));
      announce(current.label);
    } else return;
    event.preventDefault();
  });
}
