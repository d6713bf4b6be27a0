// "Ask for help" copies a request. Its reply can be pasted into any box of the tab.

import manual from "../../../../docs/format.md" with { type: "text" };
import { byId } from "../../dom.js";
import { helpRequest, partsOfReply } from "../../state/help-request.js";
import { withLanguage } from "../../state/languages.js";
import { BOX_NAMES, isBlank } from "../../texts.js";
import { copy } from "../export.js";
import { quietButton } from "./controls.js";

const COPIED =
  "Copied a request for a format, a brute force and a checker. Give it to a friend or a chat assistant, and paste the whole reply into Format. This page sends nothing. A contest may forbid such help while it runs.";

/**
 * @param {import("../../state.js").Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function showHelpRequest(store, problem) {
  /** @param {HTMLElement} button */
  const ask = async (button) => {
    if (isBlank(problem.code.statement ?? "")) return store.report("Paste the problem's text first.");
    if (await copy(helpRequest(problem.code, manual), button)) store.tell({ level: "note", text: COPIED });
    else store.report("The browser refused to copy the request.");
  };
  const head = byId("problem").querySelector("[data-box=statement] .panel-head");
  head?.append(quietButton("Ask for help", ask, "Ask for help: copy a request"));

  // In the capturing phase, or the editor would put the whole reply in its box.
  byId("boxes").addEventListener(
    "paste",
    (event) => {
      const parts = partsOfReply(event.clipboardData?.getData("text/plain") ?? "");
      const names = Object.keys(parts).map((box) => BOX_NAMES[/** @type {keyof typeof parts} */ (box)]);
      if (!names.length || store.puzzle) return;
      event.preventDefault();
      event.stopPropagation();
      const programs = /** @type {const} */ (["trusted", "checker"]).filter((box) => parts[box]);
      /** @param {import("../../texts.js").Code} code */
      const fill = (code) => programs.reduce((each, box) => withLanguage(each, box, ""), { ...code, ...parts });
      store.replace(store.sheet, fill, "The reply");
      const text = `The reply gave ${new Intl.ListFormat("en-GB").format(names)}. Run and Find my bug test them on the samples first.`;
      store.tell({ level: "note", text }, ...store.sheet.notices);
    },
    { capture: true },
  );
}
