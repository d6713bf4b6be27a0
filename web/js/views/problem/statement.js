// "Problem text", and the buttons for the problem as a whole.

import { Decoration, EditorView, MatchDecorator } from "@codemirror/view";
import { button, byId, fill, html } from "../../dom.js";
import { Box } from "../boxes/box.js";
import { showVersions } from "../boxes/versions.js";
import { downloadFile } from "../export.js";
import { openButton, panelHead, quietButton } from "./controls.js";
import { readingCopies } from "./copies.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../state/problem.js").Problem} Problem */

const PROMPT = "Paste the problem as copied from the judge, with its samples. The format is drafted from it.";

const headings = new MatchDecorator({
  regexp: /^#{1,6} [^\s#.].*/g,
  decoration: Decoration.mark({ class: "statement-heading" }),
});
const boldHeadings = EditorView.decorations.of((view) => headings.createDeco(view));

/**
 * @param {Store} store
 * @param {Problem} problem
 */
export function showStatement(store, problem) {
  const holder = html("div", { id: "statement-box", class: "box" });
  const status = html("p", { class: "box-status", id: "statement-status", role: "status" });
  const download = quietButton("Download", () => downloadFile(problem.download(), "problem.zip"), "Download problem");
  const head = panelHead(
    "Problem text",
    ...openButton(store, "statement", "Open a problem's zip or text"),
    quietButton("Folder", () => byId("folder-files").click(), "Open a problem's folder"),
    download,
  );
  byId("problem").append(html("section", { "data-box": "statement" }, head, holder, status));
  const copies = readingCopies(store, problem);
  const box = new Box(holder, "Problem text", PROMPT, { onEdit: copies.onEdit });
  box.extend([EditorView.lineWrapping, boldHeadings, copies.extension]);
  holder.append(showVersions(store, box, "statement", () => problem.sheet.doc));
  store.watch(
    () => [problem.drafting],
    (drafting) => {
      const useDraft = () => {
        problem.draftFormat();
        box.focus();
      };
      status.dataset.result = drafting?.heldBack ? "unjudged" : "none";
      fill(status, drafting?.text, drafting?.heldBack && button("Use the draft", useDraft));
    },
  );
  const afresh = quietButton("New problem", () => {
    store.create({});
    box.focus();
  });
  byId("about").after(html("div", { id: "other-problems", class: "any-only" }, afresh));
  store.watch(
    () => [problem.isEmpty],
    (isEmpty) => {
      for (const control of [afresh, download]) control.toggleAttribute("disabled", isEmpty);
    },
  );
}
