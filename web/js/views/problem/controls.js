// Parts that several of this tab's views are made of.

import { button, html } from "../../dom.js";
import { openFiles } from "../../state/opening.js";
import { watchChooser } from "../boxes/picker.js";

/**
 * @param {string} title
 * @param {import("../../dom.js").Child[]} controls
 */
export const panelHead = (title, ...controls) =>
  html("div", { class: "panel-head" }, html("h2", {}, title), ...controls);

/**
 * @param {string} label
 * @param {(button: HTMLElement) => unknown} action
 * @param {string} [name] for screen readers, where the label alone says too little
 */
export const quietButton = (label, action, name) => button(label, action, { class: "quiet", "aria-label": name });

/**
 * A button that opens files for a box, and its hidden chooser.
 * @param {import("../../state.js").Store} store
 * @param {import("../../state.js").BoxName} box
 * @param {string} name
 */
export function openButton(store, box, name) {
  const opener = html("button", { type: "button", class: "quiet", "aria-label": name }, "Open");
  const chooser = html("input", { type: "file", id: `${box}-file`, hidden: "" });
  watchChooser(opener, chooser, (files) => openFiles(store, files, box));
  return [opener, chooser];
}

/**
 * A button that shows and hides a part, which starts hidden.
 * @param {string} label
 * @param {HTMLElement} part
 */
export function disclosure(label, part) {
  const toggle = quietButton(label, () => unfold(Boolean(part.hidden)));
  /** @param {boolean} isOpen */
  function unfold(isOpen) {
    part.hidden = !isOpen;
    toggle.ariaExpanded = String(isOpen);
  }
  toggle.classList.add("disclosure");
  toggle.setAttribute("aria-controls", part.id);
  unfold(false);
  return { toggle, unfold };
}
