// The programs that help to judge the visitor's: the trusted program, and three that are folded away until needed.

import { byId, html } from "../../dom.js";
import { shownFinding } from "../../state/answers.js";
import { isBlank } from "../../texts.js";
import { showProgram } from "../boxes/program.js";
import { disclosure, openButton, panelHead } from "./controls.js";

/** @typedef {import("../../state.js").Store} Store */

const HELPERS = {
  trusted: {
    label: "Trusted program",
    prompt: "A brute force, or someone's accepted solution, in any of those languages. It may be slow.",
  },
  checker: {
    label: "Checker",
    prompt:
      "Only for a problem with several right answers. It is run with the paths INPUT OUTPUT ANSWER. Exit 0 accepts; exit 1 rejects, and what it printed is the reason.",
  },
  generator: {
    label: "Generator",
    prompt: "Only for inputs that a format cannot describe. It gets a seed as its argument, and prints one input.",
  },
  validator: {
    label: "Validator",
    prompt:
      "Only for promises that a format cannot state. It reads an input, and exits with 0 or 42 if that is valid. Other inputs are left out.",
  },
};

/**
 * @param {Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function showHelpers(store, problem) {
  const column = html("div", { id: "helpers", class: "any-only" }, drawHelper(store, "trusted"));
  const toggles = html("div", { id: "helper-toggles", class: "any-only" });
  byId("program-panel").after(column);
  byId("show-class").after(toggles);
  for (const name of /** @type {const} */ (["checker", "generator", "validator"])) {
    const section = column.appendChild(drawHelper(store, name));
    const { toggle, unfold } = disclosure(HELPERS[name].label, section);
    toggles.append(toggle);
    store.watch(
      () => [!isBlank(problem.code[name] ?? "")],
      (isInUse) => {
        toggle.classList.toggle("in-use", isInUse);
        if (isInUse) unfold(true);
      },
    );
    store.watch(
      () => [shownFinding(store.answers.current)],
      (finding) => finding?.program === name && unfold(true),
    );
  }
}

/**
 * Unfolds a helper's box, and puts the caret there.
 * @param {"checker" | "validator"} name
 */
export function goToHelper(name) {
  const panel = byId(`${name}-panel`);
  if (panel.hidden) /** @type {HTMLElement} */ (document.querySelector(`[aria-controls=${panel.id}]`)).click();
  /** @type {HTMLElement} */ (panel.querySelector("[role=textbox]")).focus();
}

/**
 * @param {Store} store
 * @param {keyof typeof HELPERS} name
 */
function drawHelper(store, name) {
  const { label, prompt } = HELPERS[name];
  const holder = html("div", { id: `${name}-box`, class: "box" });
  const menu = html(
    "select",
    { class: "language", "aria-label": `The ${name} code is in` },
    html("option", { value: "" }, "Auto-detect"),
  );
  const head = panelHead(label, menu, ...openButton(store, name, `Open the ${name} code`));
  showProgram(store, name, { holder, label, prompt, menu });
  return html("section", { id: `${name}-panel`, "data-box": name }, head, holder);
}
