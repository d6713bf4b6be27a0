// The results of a set of tests, each row of which opens its test.

import { announce, byId, fill, html, onClick } from "../dom.js";
import { SIGNS } from "./results.js";

onClick("close-tests", () => {
  hideTests();
  byId("open-input").focus();
});

export function hideTests() {
  byId("tests").hidden = true;
  fill(byId("test-rows"));
}

/**
 * @param {{reports: import("../types.js").TestReport[], tally: string}} results
 * @param {(index: number) => void} onOpen
 */
export function showTests({ reports, tally }, onOpen) {
  const rows = reports.map(({ name, result, detail }, index) => {
    const row = html(
      "tr",
      { "data-result": result },
      html("td", {}, html("button", { type: "button", class: "quiet" }, name)),
      html("td", {}, `${SIGNS[result]} ${result}`),
      html("td", {}, detail),
    );
    row.addEventListener("click", () => {
      for (const each of rows) each.ariaCurrent = each === row ? "true" : null;
      onOpen(index);
    });
    return row;
  });
  fill(byId("test-rows"), ...rows);
  fill(byId("tally"), tally);
  byId("tests").hidden = false;
  announce(tally);
}
