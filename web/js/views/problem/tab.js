// What the "Any problem" tab adds to the page. This file and its style sheet are loaded when it is first opened.

import styles from "../../../css/problem.css" with { type: "text" };
import { byId, html } from "../../dom.js";
import { problemOf } from "../../state/problem.js";
import { showDoubt } from "./doubt.js";
import { showFormat } from "./format.js";
import { showGuide } from "./guide.js";
import { showHelpRequest } from "./help-request.js";
import { showHelpers } from "./helpers.js";
import { showPicture } from "./picture.js";
import { showSamples } from "./samples.js";
import { showStatement } from "./statement.js";

/**
 * Each view marks its parts with the class "any-only", which hides them on a puzzle's tab.
 * @param {import("../../state.js").Store} store
 */
export function showProblemTab(store) {
  const problem = problemOf(store);
  document.head.append(html("style", {}, styles));
  byId("boxes").prepend(html("div", { id: "problem", class: "panel any-only" }));
  for (const view of [
    showStatement,
    showHelpers,
    showGuide,
    showSamples,
    showPicture,
    showFormat,
    showDoubt,
    showHelpRequest,
  ])
    view(store, problem);
}
