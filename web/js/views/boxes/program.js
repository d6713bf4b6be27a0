// A box for a program: its language, its colours and keys, and the line that a finding points at.

import { html } from "../../dom.js";
import { shownFinding } from "../../state/answers.js";
import { roleOf } from "../../texts.js";
import { Box } from "./box.js";
import { showVersions } from "./versions.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../texts.js").ProgramBox} ProgramBox */
/** @typedef {import("../../python/types").Finding} Finding */

/** @type {Map<string, Box>} by the role that Python gives its program */
const boxes = new Map();

/**
 * @param {Store} store
 * @param {ProgramBox} name
 * @param {{holder: HTMLElement, label: string, prompt: string, menu: HTMLSelectElement}} parts
 */
export function showProgram(store, name, { holder, label, prompt, menu }) {
  const box = new Box(holder, label, prompt, { onEdit: (...edit) => store.edit(name, ...edit) });
  const role = roleOf(name);
  const language = () => store.languages.of(store.doc.code, name);
  boxes.set(role, box);
  holder.append(showVersions(store, box, name));
  store.watch(
    () => [language()],
    async (wanted) => {
      // If these cannot be loaded, the box is plain but still works, and Run reports the fault.
      const program = { program: String(store.doc.code[name]), language: wanted, role };
      if (wanted) import("../../runners/runners.js").then(({ warmUp }) => warmUp(program), console.warn);
      const editing = wanted && (await import("./editing.js").catch(() => null));
      const extension = editing && (await editing.codeEditing(wanted).catch(() => null));
      if (wanted !== language()) return;
      box.extend(extension || []);
      holder.classList.toggle("takes-tab", Boolean(extension));
    },
  );
  store.watch(
    () => [shownFinding(store.answers.current)],
    (finding) => box.mark(finding?.program === role ? pointerAt(finding, "scroll") : null),
  );
  store.watch(
    () => [store.languages.catalogue, language()],
    (catalogue, id) => {
      if (catalogue && !menu.querySelector("optgroup")) menu.append(...languageGroups(catalogue.LANGUAGES));
      menu.value = id;
    },
  );
  menu.addEventListener("change", () => {
    store.chooseLanguage(name, menu.value);
    menu.value = language();
  });
}

/** @param {Finding} finding */
export function goToGuiltyLine(finding) {
  boxes.get(finding.program)?.mark(pointerAt(finding, "go"));
}

/**
 * @param {Finding} finding
 * @param {import("../../state/result.js").Approach} approach
 * @returns {import("../../state/result.js").Result["pointer"]}
 */
function pointerAt({ line }, approach) {
  return line ? { place: { line, column: 1, length: 0 }, style: "error", approach } : null;
}

/** @param {import("../../state/languages.js").Catalogue["LANGUAGES"]} languages */
function languageGroups(languages) {
  /** @type {(label: string, runs: boolean) => HTMLElement} */
  const group = (label, runs) =>
    html(
      "optgroup",
      { label },
      ...languages.filter((each) => each.runs === runs).map(({ id, label }) => html("option", { value: id }, label)),
    );
  return [group("Runs in this page", true), group("Does not run in this page", false)];
}
