// Errors, warnings and notes. They come in three areas, each replaced on its own:
// "fault" for Python itself, "notices" for what the visitor last did, and "report" for the input.

import { byId, fill, html } from "../dom.js";

/** @typedef {"fault" | "notices" | "report"} Area */
/** @typedef {import("../types.js").Message & {title?: string, code?: string, actions?: HTMLElement[]}} Shown */

const TITLES = { error: "Error:", warning: "Warning:", note: "Note:" };

/**
 * @param {Area} area
 * @param {Shown[]} messages
 * @param {"replace" | "add"} how
 */
export function show(area, messages, how = "replace") {
  if (how === "replace") clear(area);
  byId(area).append(...messages.map(draw));
}

/** @param {Area} area */
export function clear(area) {
  fill(byId(area));
}

/** Brings the messages into view, after something done further down the page. */
export function revealMessages() {
  byId("messages").scrollIntoView({ block: "nearest" });
}

/** @param {Shown} message */
function draw({ level, title = TITLES[level], text, place, hint, code, actions = [] }) {
  return html(
    "div",
    { class: `message ${level}` },
    html("p", {}, html("strong", {}, title), " ", place && `line ${place.line}, column ${place.column}: `, text),
    hint && html("p", {}, hint),
    code && html("pre", { tabindex: 0 }, code),
    actions.length > 0 && html("div", { class: "actions" }, ...actions),
  );
}
