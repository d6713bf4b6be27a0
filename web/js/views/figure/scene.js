// A proof's pictures, and whatever they let the visitor do.

import { button, html } from "../../dom.js";
import { drawFigure } from "./figure.js";
import { drawLegend } from "./legend.js";
import { drawMoveForm } from "./move-form.js";

/** @typedef {import("../../python/types").Scene} Scene */
/** @typedef {import("./figure.js").Room} Room */
/** @typedef {{act: (action: string) => void, undo: (() => void) | null}} Play */

// In pixels. The panel holds the legend, the status and the controls.
const PANEL = { width: 236, height: 130 };
const GAP = 12;
const PHONE_WIDTH = 430;
const SMALLEST_FIGURE = 180;
const TALLEST_FIGURE = 420;

/**
 * Each control has a `data-focus`, by which the focus is kept when the scene is drawn again.
 * @param {Scene} scene
 * @param {Room} room the pixels that all of it should fit in. At a phone's width, the height is ignored.
 * @param {Play | null} play null for a still picture
 */
export function drawScene(scene, room, play) {
  const panel = [drawLegend(scene.figures, Boolean(play)), ...(play ? controls(scene, play) : [])].filter(Boolean);
  const { style, each } = layout(scene.figures.length, room, panel.length > 0);
  const figures = scene.figures.map((figure) => drawFigure(figure, each, play?.act ?? null));
  for (const [index, figure] of figures.entries()) {
    figure.querySelector("[tabindex]")?.setAttribute("data-focus", `${index}`);
  }
  return html(
    "div",
    { class: `scene ${style}` },
    figures.length > 0 && html("div", { class: "figures" }, ...figures),
    panel.length > 0 && html("div", { class: "scene-panel" }, ...panel),
  );
}

/**
 * All in one row if that fits; or else the panel goes under the figures; and on a phone, all in one column.
 * @param {number} count of figures
 * @param {Room} room
 * @param {boolean} hasPanel
 */
function layout(count, { width, height }, hasPanel) {
  if (width < PHONE_WIDTH) return { style: "stacked", each: { width, height: TALLEST_FIGURE } };
  const share = (/** @type {number} */ across, /** @type {number} */ down) => ({
    width: Math.floor((across + GAP) / count - GAP),
    height: Math.max(SMALLEST_FIGURE, Math.min(down, TALLEST_FIGURE)),
  });
  const beside = share(hasPanel ? width - PANEL.width - GAP : width, height);
  if (beside.width >= SMALLEST_FIGURE) return { style: "panel-beside", each: beside };
  return { style: "panel-below", each: share(width, height - PANEL.height) };
}

/**
 * @param {Scene} scene
 * @param {Play} play
 */
function controls({ status, choices, directions }, { act, undo }) {
  const buttons = choices.map(({ label, action }) => button(label, () => act(action), { "data-focus": label }));
  if (undo) buttons.push(button("Undo move", undo, { "data-focus": "undo" }));
  return [
    status && html("p", { class: "status" }, status),
    directions.length > 0 && drawMoveForm(directions, act),
    buttons.length > 0 && html("div", { class: "choices" }, ...buttons),
  ];
}
