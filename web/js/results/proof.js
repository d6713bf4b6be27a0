// The reason for the selected verdict, and whatever its picture lets the visitor do.

import { report } from "../activity.js";
import { announce, button, byId, fill, html } from "../dom.js";
import { drawFigure, drawLegend } from "../views/figure/figure.js";

/** @typedef {ReturnType<import("../types.js").Requests["explain"]>} Explanation */
/** @typedef {(actions: string[]) => Promise<Explanation>} Explainer */

const LARGEST_FIGURE = 360;
const FIGURE_MARGINS = 76;

/** Counts what has been asked for, so that a reply to anything but the latest is dropped. */
let ticket = 0;

export function clearProof() {
  ticket++;
  fill(byId("proof"));
  byId("copy-small").hidden = true;
}

/**
 * Resolves to what was drawn, or to null if something else has been asked for meanwhile.
 * @param {Explainer} explain
 * @param {string[]} actions what the visitor has done so far; undoing is asking again with one fewer
 */
export async function showProof(explain, actions = []) {
  const mine = ++ticket;
  const explanation = await explain(actions);
  if (mine !== ticket) return null;
  const { row, name, text, scene } = explanation;

  let isWaiting = false; // A second click on the same scene would be a move from the wrong position.
  const act = (/** @type {string[]} */ next) => {
    if (isWaiting) return;
    isWaiting = true;
    showProof(explain, next).then((shown) => shown && announce(shown.scene.status), report);
  };
  const onPick = (/** @type {string} */ action) => act([...actions, action]);
  const controls = [
    ...pickList(scene.figures, onPick),
    ...scene.choices.map(({ label, action }) => button(label, () => onPick(action), { "data-focus": label })),
    ...(actions.length ? [button("Undo move", () => act(actions.slice(0, -1)), { "data-focus": "undo" })] : []),
  ];
  const figures = scene.figures.map((figure) => drawFigure(figure, figureSize(scene.figures.length), onPick));
  for (const [index, figure] of figures.entries()) figure.querySelector("svg")?.setAttribute("data-focus", `${index}`);

  keepingFocus(() =>
    fill(
      byId("proof"),
      html(
        "p",
        { class: "aside" },
        `Query ${row.number}: ${name}, line ${row.place.line}`,
        row.differs && ` · yours: ${row.given}`,
      ),
      html("p", {}, html("strong", {}, row.verdict), ": ", text),
      figures.length > 0 && html("div", { class: "figures" }, ...figures),
      figures.length > 0 && drawLegend(scene.figures),
      scene.status && html("p", { class: "status" }, scene.status),
      controls.length > 0 && html("div", { class: "actions" }, ...controls),
    ),
  );
  byId("copy-small").hidden = false;
  return explanation;
}

/**
 * Side by side where they would still be legible; else one under another.
 * @param {number} count
 */
function figureSize(count) {
  const room = byId("why").clientWidth - 30;
  const shared = room / count - FIGURE_MARGINS;
  return Math.min(LARGEST_FIGURE, shared >= 200 ? shared : room - FIGURE_MARGINS);
}

/**
 * Redrawing removes the focused control, so focus passes to its successor, or else to the last control.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const role = document.activeElement?.closest("#proof [data-focus]")?.getAttribute("data-focus");
  redraw();
  if (!role) return;
  const controls = /** @type {HTMLElement[]} */ ([...byId("proof").querySelectorAll("button, [tabindex]")]);
  (controls.find((control) => control.dataset.focus === role) ?? controls.at(-1))?.focus({ preventScroll: true });
}
