// The clicks that settle the doubt of an unconfirmed failure.

import { button, byId, html } from "../../dom.js";
import { shownFinding } from "../../state/answers.js";
import { findBug, runProgram } from "../../state/judging.js";
import { canBeSample, settleSampleEnd, vouchFor } from "../../state/samples.js";
import { withSeed } from "../tricky-tests.js";
import { goToHelper } from "./helpers.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../texts.js").Code} Code */

/** @param {Store} store */
export function showDoubt(store) {
  store.watch(
    () => [store.answers.current],
    (answer) => {
      const { doubt, shown } = shownFinding(answer) ?? {};
      const holder = byId(answer === store.answers.run ? "run" : "finding").querySelector(".doubt");
      if (doubt && shown) holder?.append(html("div", { class: "actions" }, ...drawClicks(store, doubt, shown)));
    },
  );
}

/**
 * @param {Store} store
 * @param {import("../../python/types").Doubt} doubt
 * @param {import("../../python/types").Shown} shown
 */
function drawClicks(store, { reason, change }, shown) {
  const isRun = store.answers.question === "run";
  /** @type {(label: string, settle: (code: Code) => Code) => HTMLElement} changes the problem, and asks again */
  const settling = (label, settle) =>
    button(label, () => {
      store.replace(store.sheet, settle, null);
      byId(isRun ? "run-program" : "find-bug").focus({ preventScroll: true });
      if (isRun) runProgram(store);
      else withSeed((seed) => findBug(store, seed));
    });
  const changeFormat = change && settling(change.label, (code) => ({ ...code, format: change.format }));
  if (reason === "several answers") return [button("Add a checker", () => goToHelper("checker")), changeFormat];
  if (reason === "sample end") {
    return [
      settling("My output is the whole answer", (code) => settleSampleEnd(code, shown.input, shown.output)),
      settling("The sample is right as shown", (code) => settleSampleEnd(code, shown.input)),
    ];
  }
  return [
    canBeSample(shown) && settling("This input is valid", (code) => vouchFor(code, shown.input)),
    changeFormat,
    button("Add a validator", () => goToHelper("validator")),
  ];
}
