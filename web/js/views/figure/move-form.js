// A move chosen as a direction and a distance: for the keyboard, and for squares that the picture leaves out.

import { html } from "../../dom.js";

/** @type {Record<string, bigint>} */
const STEPS = { ArrowUp: 1n, ArrowDown: -1n };

/**
 * @param {import("../../python/types").Direction[]} directions
 * @param {(action: string) => void} act
 */
export function drawMoveForm(directions, act) {
  const options = directions.map(({ label }) => html("option", {}, label));
  const direction = html("select", { "aria-label": "Direction", "data-focus": "direction" }, ...options);
  // Not of the type "number", whose value Firefox rounds to floating point: a distance may have any number of digits.
  const distance = html("input", { inputmode: "numeric", value: 1, "aria-label": "Squares", "data-focus": "squares" });
  distance.hidden = directions.every(({ furthest }) => furthest === "1");
  const form = html("form", { class: "move" }, direction, distance, html("button", { "data-focus": "move" }, "Move"));

  const chosen = () => directions[direction.selectedIndex];
  const typed = () => (/^\s*\d+\s*$/.test(distance.value) ? BigInt(distance.value) : 0n);
  const isAllowed = (/** @type {bigint} */ squares) => squares >= 1n && squares <= BigInt(chosen().furthest);
  // The browser submits no form with a complaint, and shows the complaint instead.
  const validate = () =>
    distance.setCustomValidity(isAllowed(typed()) ? "" : `Choose from 1 to ${chosen().furthest} squares.`);

  form.addEventListener("input", validate);
  distance.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const next = typed() + STEPS[event.key];
    if (isAllowed(next)) distance.value = String(next);
    validate();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(`${chosen().action} ${typed()}`);
  });
  return form;
}
