// The panel of verdicts: its head, the comparison, and the list.

import { announce, button, byId, field, fill, html, onClick } from "../../dom.js";
import { verdictsFile } from "../../state/exporting.js";
import { copyFile, downloadFile } from "../export.js";
import { showVerdictList } from "./verdict-list.js";

/** @typedef {import("../../state.js").Store} Store */

export const SIGNS = { match: "✓", layout: "≈", differ: "✗", error: "!", unconfirmed: "✗?", unchecked: "–" };
const LONG_LIST = 50;

/** @param {Store} store */
export function showVerdicts(store) {
  store.watch(
    () => [store.result.isExample, store.result.solved],
    (isExample, solved) => {
      drawHead(isExample, solved);
      if (solved && !isExample && store.answers.question === "solve") announce(spoken(solved));
    },
  );
  store.watch(
    () => [store.result.solved?.comparison ?? null, Boolean(store.answers.current?.finding)],
    (comparison, hasCard) => drawComparison(store, comparison, hasCard),
  );
  store.watch(
    () => [whyNoVerdicts(store)],
    (reason) => {
      fill(byId("no-verdicts"), reason).hidden = !reason;
    },
  );
  showVerdictList(store);
  onClick("try-example", () => {
    store.tryExample();
    byId("solve").focus({ preventScroll: true }); // Its own button has gone.
  });
  onClick("copy-verdicts", (self) => copyFile(store, verdictsFile(store), self));
  onClick("download-verdicts", () => downloadFile(verdictsFile(store), `${store.tab.name}.out`));
}

/** @param {Store} store */
function whyNoVerdicts({ result, jobs }) {
  if (result.solved) return result.solved.count ? "" : "This input has no queries.";
  if (result.problem) return "No verdicts until the error above is put right.";
  return jobs.running.has("solve") ? "Solving…" : "Press Solve for the verdicts of this text.";
}

/** @param {import("../../python/types").Solved} solved */
function spoken({ count, comparison }) {
  return comparison ? `${comparison.summary} ${comparison.detail}` : `${count} verdict${count === 1 ? "" : "s"}.`;
}

/**
 * @param {boolean} isExample
 * @param {import("../../python/types").Solved | null} solved
 */
function drawHead(isExample, solved) {
  byId("results").classList.toggle("example", isExample);
  fill(byId("verdicts-title"), isExample ? "Example" : "Verdicts");
  fill(byId("count"), isExample ? "the puzzle's sample" : solved?.count.toLocaleString("en"));
  byId("try-example").hidden = !isExample;
  byId("go-to").hidden = (solved?.count ?? 0) <= LONG_LIST;
  for (const id of ["copy-verdicts", "download-verdicts"]) field(id).disabled = isExample || !solved;
}

/**
 * @param {Store} store
 * @param {import("../../python/types").Compared | null} comparison
 * @param {boolean} hasCard whether a result card above gives the first difference already
 */
function drawComparison(store, comparison, hasCard) {
  byId("comparison").dataset.result = comparison?.result ?? "none";
  // On a phone the comparison is far below the box, so the box's own head repeats it.
  const mirror = hasCard ? null : comparison;
  fill(byId("output-result"), mirror && `${SIGNS[mirror.result]} ${mirror.summary}`);
  byId("output-result").dataset.result = mirror?.result ?? "none";
  const headline = comparison && html("strong", {}, `${SIGNS[comparison.result]} ${comparison.summary}`);
  fill(
    byId("comparison"),
    comparison &&
      html("p", {}, headline, " ", html("span", { class: hasCard ? "visually-hidden" : undefined }, comparison.detail)),
    comparison?.hasSeveral && button("Next difference", () => store.result.selectNextDifference()),
  );
}
