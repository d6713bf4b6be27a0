// Picking a figure's cell by mouse or keyboard.

import { announce, fill, svg } from "../../dom.js";
import { centre, outline } from "./shapes.js";

/** @typedef {import("../../python/types").Choice & {cell: [number, number]}} Pickable */

/** How many pixels from its centre a cell can be hit, however small it is. */
const LEAST_REACH = 8;
/** @type {Record<string, number[]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
export function makePickable(drawing, picks, unit, onPick) {
  drawing.append(...picks.map(({ cell }) => outline(cell, unit, "pick")));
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
    return distance(pick) <= Math.max(unit / 2, LEAST_REACH) ? pick : null;
  };

  drawing.setAttribute("tabindex", "0");
  drawing.setAttribute(
    "aria-label",
    `${drawing.getAttribute("aria-label")} Arrow keys choose a square, and Enter picks it.`,
  );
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
