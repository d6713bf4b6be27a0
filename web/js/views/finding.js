// "Find my bug": its button, the choice of language, and all that it has to say.

import { button, byId, field, fill, html, onClick } from "../dom.js";
import { findBug, loadFailure } from "../state/searching.js";
import { isSamePart } from "../state/texts.js";
import { joinedInputButtons, withSeed } from "./tricky-tests.js";

/** @typedef {import("../state.js").Store} Store */

const SIGNS = { pass: "✓", layout: "≈", bug: "✗", unstarted: "!", unjudged: "?" };
const ROUTE =
  "Run it yourself on one input that joins the tricky cases, and paste what it prints into “Output to check”.";

/** @param {Store} store */
export function showFinding(store) {
  const finder = () => store.sheet.finder;
  const select = field("language");
  store.watch(
    () => [store.languages, finder().language],
    (languages, language) => {
      const options = (languages?.LANGUAGES ?? []).map(({ id, label }) => html("option", { value: id }, label));
      if (select.childElementCount <= options.length) select.append(...options);
      select.value = language;
    },
  );
  select.addEventListener("change", () => {
    store.chooseLanguage(select.value);
    select.value = finder().language;
  });
  onClick("find-bug", () => withSeed((seed) => findBug(store, seed)));

  const whereabouts = html("span");
  store.watch(
    () => [finder().finding, finder().note],
    (finding, note) => {
      byId("finding").dataset.result = finding?.result ?? "none";
      fill(byId("finding"), ...(finding ? draw(store, finding, whereabouts) : [note && html("p", {}, note)]));
    },
  );
  store.watch(
    () => [finder().finding?.failure, store.desk.pair],
    (failure, pair) => {
      const isLoaded = failure && isSamePart(failure, pair);
      const offer = () => button("Load the failing input", () => loadFailure(store));
      fill(
        whereabouts,
        " ",
        isLoaded ? "The failing input and your program's output are in the boxes." : failure && offer(),
      );
    },
  );
}

/**
 * @param {Store} store
 * @param {import("../python/types").Finding} finding
 * @param {HTMLElement} whereabouts of the failing input
 */
function draw(store, { result, headline, lead, details, errors }, whereabouts) {
  const paragraphs = (/** @type {string[]} */ texts) => texts.map((text) => html("p", {}, text));
  const sign = html("span", { "aria-hidden": "true" }, `${SIGNS[result]} `);
  return [
    html("p", {}, html("strong", {}, sign, headline), whereabouts),
    ...paragraphs(lead),
    errors && html("pre", { tabindex: 0 }, errors),
    result === "unjudged" && html("p", {}, ROUTE),
    result === "unjudged" && html("div", { class: "actions" }, ...joinedInputButtons(store)),
    details.length > 0 && html("details", {}, html("summary", {}, "Details"), ...paragraphs(details)),
  ];
}
