// Draws any figure that Python describes.

import { html, svg } from "../../dom.js";
import { makePickable } from "./picking.js";
import { drawArrows, drawMarks, drawNote, drawPolygon } from "./shapes.js";

/** @typedef {import("../../python/types").Figure} Figure */
/** @typedef {{width: number, height: number}} Room */

// In pixels.
const SMALLEST_GRID = 60;
const LARGEST_CELL = 54;
const SMALLEST_RULED_CELL = 8;
const SMALLEST_NOTED_CELL = 25;
const CAPTION_HEIGHT = 24;
const LABEL_HEIGHT = 13;
const CHARACTER_WIDTH = 7;
const EDGE = 8;
const BLEED = 4;

/**
 * @param {Figure} figure
 * @param {Room} room for all of it, with its caption and labels
 * @param {((action: string) => void) | null} onPick null for a still picture
 */
export function drawFigure(figure, room, onPick) {
  const { left, right, top } = margins(figure);
  const fitting = cellSize(figure, room);
  // Notes would run into each other between smaller cells, so such a figure is drawn larger and shrunk as a whole.
  const unit = figure.notes.length ? Math.max(fitting, SMALLEST_NOTED_CELL) : fitting;
  const [width, height] = [figure.columns * unit, figure.rows * unit];
  const whole = { width: left + width + right, height: top + height + EDGE };
  // Lines may run on beyond the grid. An inner <svg> cuts them off just outside it.
  const edges = { x: -BLEED, y: -BLEED, width: width + 2 * BLEED, height: height + 2 * BLEED };
  const clipped = (/** @type {SVGElement[]} */ parts) =>
    svg("svg", { ...edges, viewBox: Object.values(edges).join(" "), role: "none" }, ...parts);
  const marks = (/** @type {boolean} */ areSymbols) =>
    figure.marks.filter(({ shape }) => (shape === "symbol") === areSymbols).map((each) => drawMarks(each, unit));
  const drawing = svg(
    "svg",
    {
      class: "drawing",
      width: whole.width * (fitting / unit),
      height: whole.height * (fitting / unit),
      viewBox: `${-left} ${-top} ${whole.width} ${whole.height}`,
      role: "img",
      "aria-label": figure.description,
    },
    figure.blankLabel && svg("rect", { class: "board", width, height }),
    ...axes(figure, unit),
    clipped(figure.polygons.map((polygon) => drawPolygon(polygon, unit))),
    ...marks(false),
    figure.blankLabel && unit >= SMALLEST_RULED_CELL && gridLines(figure, unit),
    ...gaps(figure, unit),
    clipped(figure.arrows.map((arrows) => drawArrows(arrows, unit))),
    ...marks(true),
    ...figure.notes.map((note) => drawNote(note, unit)),
  );
  const picks = /** @type {import("./picking.js").Pickable[]} */ (figure.picks);
  if (onPick && picks.length) makePickable(drawing, picks, unit, onPick);
  return html("figure", {}, html("figcaption", {}, figure.caption), drawing);
}

/**
 * The largest cell with which a figure fits its room. A hidden panel has no room at all, but sizes must be positive.
 * @param {Figure} figure
 * @param {Room} room
 */
function cellSize(figure, room) {
  const { left, right, top } = margins(figure);
  const [width, height] = [room.width - left - right, room.height - CAPTION_HEIGHT - top - EDGE];
  const [across, down] = [width, height].map((pixels) => Math.max(pixels, SMALLEST_GRID));
  return Math.min(LARGEST_CELL, across / figure.columns, down / figure.rows);
}

/**
 * The room that labels need. A column's is centred on it, so the outermost may stick out by half its width.
 * @param {Figure} figure
 */
function margins({ rowLabels, columnLabels }) {
  const widest = (/** @type {[number, string][]} */ labels) =>
    CHARACTER_WIDTH * Math.max(0, ...labels.map(([, text]) => text.length));
  const right = Math.max(EDGE, widest(columnLabels) / 2);
  return { left: Math.max(right, EDGE + widest(rowLabels)), right, top: EDGE + (columnLabels.length && LABEL_HEIGHT) };
}

/**
 * @param {Figure} figure
 * @param {number} unit
 */
function axes({ columnLabels, rowLabels }, unit) {
  return [
    ...legible(columnLabels, unit, (text) => CHARACTER_WIDTH * text.length + 3).map(([at, text]) =>
      svg("text", { class: "axis", x: (at + 0.5) * unit, y: -12 }, text),
    ),
    ...legible(rowLabels, unit, () => LABEL_HEIGHT).map(([at, text]) =>
      svg("text", { class: "axis beside", x: -7, y: (at + 0.5) * unit }, text),
    ),
  ];
}

/**
 * The labels of an axis, without any that would touch an earlier one.
 * @param {[number, string][]} labels
 * @param {number} unit
 * @param {(text: string) => number} extent how many pixels of the axis a label takes
 */
function legible(labels, unit, extent) {
  /** @type {[number, string][]} */
  const kept = [];
  for (const [at, text] of labels) {
    const isClear = kept.every((other) => Math.abs(at - other[0]) * unit >= (extent(text) + extent(other[1])) / 2);
    if (isClear) kept.push([at, text]);
  }
  return kept;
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
 * A blank strip for each line that stands for many, with an ellipsis wherever it cuts through a line that is drawn.
 * @param {Figure} figure
 * @param {number} unit
 */
function gaps({ columns, rows, columnGaps, rowGaps }, unit) {
  const side = Math.max(0, unit - 1);
  const strips = [
    ...columnGaps.map((at) => ({ x: at * unit + 0.5, y: -1, width: side, height: rows * unit + 2 })),
    ...rowGaps.map((at) => ({ x: -1, y: at * unit + 0.5, width: columns * unit + 2, height: side })),
  ];
  const drawn = (/** @type {number} */ count, /** @type {number[]} */ left) =>
    Array.from({ length: count }, (_, at) => at).filter((at) => !left.includes(at));
  const dots = [0.3, 0.5, 0.7].flatMap((part) => [
    ...columnGaps.flatMap((at) => drawn(rows, rowGaps).map((row) => [at + part, row + 0.5])),
    ...rowGaps.flatMap((at) => drawn(columns, columnGaps).map((column) => [column + 0.5, at + part])),
  ]);
  const d = dots.map(([x, y]) => `M${x * unit},${y * unit}h0`).join("");
  return [
    ...strips.map((strip) => svg("rect", { class: "gap", ...strip })),
    d && svg("path", { class: "ellipses", d }),
  ];
}
