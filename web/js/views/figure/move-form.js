// A move chosen as a direction and a distance: for the keyboard, and for squares that the picture leaves out.

import { html } from "../../dom.js";

/**
 * @param {import("../../python/types").Direction[]} directions
 * @param {(action: string) => void} act
 */
export function drawMoveForm(directions, act) {
  const options = directions.map(({ label }) => html("option", {}, label));
  const direction = html("select", { "aria-label": "Direction", "data-focus": "direction" }, ...options);
  const distance = html("input", {
    type: "number",
    min: 1,
    value: 1,
    "aria-label": "Squares",
    "data-focus": "squares",
  });
  distance.hidden = directions.every(({ furthest }) => furthest === "1");
  const submit = html("button", { "data-focus": "move" }, "Move");
  // The browser would check the distance as a floating-point number, which is wrong on a huge board.
  const form = html("form", { class: "move", novalidate: "" }, direction, distance, submit);

  const chosen = () => directions[direction.selectedIndex];
  const reset = () => {
    distance.max = chosen().furthest;
    distance.setCustomValidity("");
  };
  reset();
  form.addEventListener("input", reset);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { action, furthest } = chosen();
    const squares = /^\d+$/.test(distance.value) ? BigInt(distance.value) : 0n;
    if (squares >= 1n && squares <= BigInt(furthest)) return act(`${action} ${squares}`);
    distance.setCustomValidity(`Choose a whole number of squares from 1 to ${furthest}.`);
    distance.reportValidity();
  });
  return form;
}
