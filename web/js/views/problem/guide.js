// What a newcomer sees until there is a result: what each step adds, and on an empty tab a worked example.

import { button, byId, fill, html } from "../../dom.js";
import { isBlank } from "../../texts.js";
import { listing } from "../card.js";
import { panelHead } from "./controls.js";

/** @typedef {import("../../texts.js").Code} Code */

/** @type {[step: string, gain: string, isDone: (code: Code) => boolean][]} */
const STEPS = [
  ["Your program.", "Run tries it on Input.", ({ program }) => !isBlank(program)],
  ["Samples.", "They come from the problem's text. Run checks them all.", ({ samples }) => Boolean(samples?.length)],
  [
    "A format.",
    "Find my bug looks for crashes, overflows and time-outs.",
    ({ format, generator }) => !isBlank(format ?? "") || !isBlank(generator ?? ""),
  ],
  ["A trusted program.", "Find my bug looks for wrong answers too.", ({ trusted }) => !isBlank(trusted ?? "")],
];

/**
 * @param {import("../../state.js").Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function showGuide(store, problem) {
  const steps = html("ol");
  const texts = html("div", { class: "facts" });
  const tryIt = button("Try it", () => {
    problem.tryExample();
    byId("find-bug").focus({ preventScroll: true });
  });
  const example = html("section", { id: "worked-example", class: "panel" }, panelHead("Example", tryIt), texts);
  const title = "Paste a problem, your program and a slow solution, and get the smallest input that fails.";
  byId("run").before(html("div", { id: "guide", class: "any-only" }, html("p", {}, title), steps, example));
  store.watch(
    () => STEPS.map(([, , isDone]) => isDone(problem.code)),
    (...done) => {
      const items = STEPS.map(([step, gain], index) =>
        html("li", { class: done[index] ? "done" : undefined }, html("strong", {}, step), ` ${gain}`),
      );
      fill(steps, ...items);
    },
  );
  store.watch(
    () => [problem.isEmpty, problem.example],
    (isEmpty, files) => {
      example.hidden = !isEmpty;
      tryIt.disabled = !files;
      if (!files) return fill(texts, html("p", { class: "aside" }, "Loading the example…"));
      const { statement, format, program, trusted } = files;
      const parts = { problem: statement, "its format": format, "a wrong program": program, "a brute force": trusted };
      fill(texts, ...Object.entries(parts).map(([caption, text]) => listing(caption, text)));
    },
  );
}
