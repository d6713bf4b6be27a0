// A proof's pictures, and whatever they let the visitor do.

import { button, html } from "../../dom.js";
import { drawFigure, drawLegend } from "./figure.js";

const LARGEST_FIGURE = 360;
const FIGURE_MARGINS = 76;

/**
 * Each control has a `data-focus`, by which the focus is kept when the scene is drawn again.
 * @param {import("../../python/types").Scene} scene
 * @param {{width: number, height: number}} room the pixels that all of it should fit in
 * @param {{act: (action: string) => void, undo: (() => void) | null} | null} play null for a still picture
 */
export function drawScene(scene, room, play) {
  const onPick = play?.act ?? (() => {});
  const shared = room.width / scene.figures.length - FIGURE_MARGINS;
  const size = Math.min(LARGEST_FIGURE, shared >= 200 ? shared : room.width - FIGURE_MARGINS);
  const figures = scene.figures.map((figure) => drawFigure(figure, size, onPick));
  for (const [index, figure] of figures.entries()) figure.querySelector("svg")?.setAttribute("data-focus", `${index}`);
  const controls = [
    ...pickList(scene.figures, onPick),
    ...scene.choices.map(({ label, action }) => button(label, () => onPick(action), { "data-focus": label })),
    ...(play?.undo ? [button("Undo move", play.undo, { "data-focus": "undo" })] : []),
  ];
  return html(
    "div",
    { class: "scene" },
    figures.length > 0 && html("div", { class: "figures" }, ...figures),
    figures.length > 0 && drawLegend(scene.figures),
    play && scene.status && html("p", { class: "status" }, scene.status),
    play && controls.length > 0 && html("div", { class: "actions" }, ...controls),
  );
}

/**
 * Every square that can be picked, as a list: for screen readers, and for squares too small to aim at.
 * @param {import("../../python/types").Figure[]} figures
 * @param {(action: string) => void} onPick
 */
function pickList(figures, onPick) {
  const labels = new Map(figures.flatMap(({ picks }) => picks.map(({ action, label }) => [action, label])));
  if (!labels.size) return [];
  const options = [...labels].map(([value, label]) => html("option", { value }, label));
  const list = html("select", { "aria-label": "Square to move to" }, ...options);
  return [list, button("Move", () => onPick(list.value), { "data-focus": "move" })];
}
