// "Problem text", and the buttons for the problem as a whole.

import { Decoration, EditorView, MatchDecorator } from "@codemirror/view";
import { button, byId, fill, html } from "../../dom.js";
import { Box } from "../boxes/box.js";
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
  store.watch(
    () => [problem.code.statement ?? ""],
    (text) => box.show(problem, text),
  );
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
  showOtherProblems(store, problem, download, box);
}

/**
 * @param {Store} store
 * @param {Problem} problem
 * @param {HTMLElement} download
 * @param {Box} box
 */
function showOtherProblems(store, problem, download, box) {
  const menu = html("select", { id: "earlier", "aria-label": "Earlier problems" });
  const afresh = quietButton("New problem", () => {
    problem.startAfresh();
    box.focus();
  });
  byId("about").after(html("div", { id: "other-problems", class: "any-only" }, afresh, menu));
  store.watch(
    () => [problem.isEmpty],
    (isEmpty) => {
      for (const control of [afresh, download]) control.toggleAttribute("disabled", isEmpty);
    },
  );
  store.watch(
    () => [problem.code, store.draft.replaced, store.draft.undone],
    () => {
      const options = problem.earlier.map(({ title }) => html("option", {}, title));
      fill(menu, html("option", { hidden: "" }, "Earlier problems"), ...options).hidden = !options.length;
    },
  );
  menu.addEventListener("change", () => {
    const chosen = problem.earlier[menu.selectedIndex - 1];
    if (chosen) problem.goBackTo(chosen.code);
    menu.selectedIndex = 0;
    if (menu.hidden) box.focus();
  });
}
