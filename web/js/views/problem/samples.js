// The samples and the kept tests, above Input, and the buttons that add, save and remove them.

import { button, byId, fill, html } from "../../dom.js";
import { shrinkInput } from "../../state/judging.js";
import { holdsTest, loadTest } from "../../state/samples.js";
import { isBlank, isPrinted, testsOf } from "../../texts.js";
import { quietButton } from "./controls.js";

/**
 * @param {import("../../state.js").Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function showSamples(store, problem) {
  const strip = html("div", { id: "samples", class: "any-only", role: "group", "aria-label": "Tests" });
  byId("pair").prepend(strip);
  const tests = () => testsOf(problem.code);
  store.watch(
    () => [problem.code.samples, problem.code.kept, problem.check?.setAside.join(), problem.code.classTests],
    (_samples, kept = [], _setAside, classTests = []) => {
      const setAside = problem.check?.setAside.map((index) => kept[index]) ?? [];
      const chips = tests().map((test) => {
        const name = /^\d+$/.test(test.name) ? `Sample ${test.name}` : test.name;
        const label = setAside.includes(test) ? `${name} (set aside)` : name;
        return button(label, () => loadTest(store, test), { "aria-label": `Open ${label}` });
      });
      const fromLink =
        classTests.length > 0 && html("span", { class: "aside" }, `${classTests.length} tests for the class`);
      fill(strip, ...chips, fromLink).hidden = !(chips.length || fromLink);
    },
  );
  store.watch(
    () => [problem.opened, strip.firstChild],
    (opened, _chips) => {
      for (const [index, test] of tests().entries()) strip.children[index].ariaCurrent = String(test === opened);
    },
  );

  /** @type {(label: string, action: () => void) => HTMLElement} a button that hides itself, and so passes the focus on */
  const once = (label, action) =>
    quietButton(label, () => {
      action();
      byId("open-input").focus({ preventScroll: true });
    });
  const add = once("Add as a sample", () => problem.addSample());
  const save = once("", () => problem.saveOpened());
  const remove = once("", () => problem.removeOpened());
  const shrink = quietButton("Shrink it", () => shrinkInput(store));
  shrink.title = "If your program fails on this input, look for a smaller one that it fails";
  byId("history").before(html("div", { id: "sample-actions", class: "any-only" }, save, add, remove, shrink));
  store.watch(
    () => [problem.opened, store.doc.pair],
    (opened, pair) => {
      const isEmpty = isBlank(pair.input);
      const isAsOpened = opened !== null && holdsTest(pair, opened);
      fill(save, `Save as “${opened?.name}”`).hidden = !opened || isAsOpened || isEmpty;
      fill(remove, `Remove “${opened?.name}”`).hidden = !isAsOpened;
      add.hidden = isEmpty || isAsOpened;
      shrink.hidden = isEmpty || isPrinted(pair);
    },
  );
}
