// "Format": its box, what its check against the samples found, a few inputs that it makes, and its reference.

import { EditorView } from "@codemirror/view";
import { button, byId, fill, html } from "../../dom.js";
import { isBlank } from "../../texts.js";
import { reveal } from "../attention.js";
import { Box } from "../boxes/box.js";
import { showVersions } from "../boxes/versions.js";
import { listing } from "../card.js";
import { disclosure, panelHead, quietButton } from "./controls.js";
import { drawReference } from "./reference.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../state/problem.js").Problem} Problem */

const PROMPT = "The input's lines, and then their limits. It is drafted from the problem's text, or from a sample.";

/**
 * @param {Store} store
 * @param {Problem} problem
 */
export function showFormat(store, problem) {
  const holder = html("div", { id: "format-box", class: "box takes-tab" });
  const status = html("p", { class: "box-status", id: "format-status", role: "status" });
  const reference = drawReference();
  const { toggle } = disclosure("Reference", reference);
  toggle.addEventListener("click", () => reveal(reference));
  const enlarge = quietButton(
    "Enlarge",
    () => {
      enlarge.ariaPressed = String(byId("problem").classList.toggle("tall"));
    },
    "Enlarge the format",
  );
  enlarge.ariaPressed = "false";
  const head = panelHead(
    "Format",
    quietButton("Draft", () => problem.draftFormat(), "Draft the format"),
    toggle,
    enlarge,
  );
  byId("problem").append(html("section", { "data-box": "format" }, head, holder, status));
  byId("reading").prepend(reference);

  const box = new Box(holder, "Format", PROMPT, { onEdit: (...edit) => store.edit("format", ...edit) });
  box.extend(EditorView.lineWrapping);
  import("../boxes/editing.js").then(
    ({ formatEditing }) => box.extend([EditorView.lineWrapping, formatEditing]),
    console.warn, // The box works without.
  );
  holder.append(showVersions(store, box, "format", () => problem.sheet.doc));
  store.watch(
    () => [problem.check, isBlank(problem.code.format ?? "")],
    (check, isEmpty) => {
      const place = check?.error?.place;
      /** @param {import("../../state/result.js").Approach} approach */
      const mark = (approach) => box.mark(place ? { place, style: "error", approach } : null);
      mark("stay");
      status.dataset.result = check?.error ? "error" : check?.isUsable ? "pass" : "none";
      if (check?.error) {
        const { text, hint } = check.error;
        fill(status, "✗ ", place && button(`Line ${place.line}`, () => mark("go")), ` ${text}. ${hint}`);
      } else fill(status, check ? check.summary && `✓ The format ${check.summary}.` : !isEmpty && "Checking…");
    },
  );
  showInputs(store, problem);
}

/**
 * @param {Store} store
 * @param {Problem} problem
 */
function showInputs(store, problem) {
  const inputs = html("div", { class: "facts" });
  const panel = html(
    "section",
    { id: "made", class: "panel any-only" },
    panelHead("Inputs that the format makes"),
    inputs,
  );
  byId("results").append(panel);
  store.watch(
    () => [problem.check?.inputs],
    (made = []) => {
      panel.hidden = !made.length;
      fill(inputs, ...made.map((input, index) => listing(`example ${index + 1}`, input)));
    },
  );
}
