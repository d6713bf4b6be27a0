// The list of verdicts. Rows are asked for as they come into view.

import { byId, field, html } from "../../dom.js";
import { SHORT_LIST } from "../../state/result.js";
import { reveal } from "../attention.js";
import { Scroller } from "./scroller.js";

/** @typedef {import("../../state.js").Store} Store */
/** @typedef {import("../../types.js").Puzzle} Puzzle */

const ROW_HEIGHT = { wide: 26, stacked: 44 };
/** Of the list's font, about. */
const CHARACTER_WIDTH = 7.9;
/** Characters for the gaps in a row, and the least for its query. */
const GAPS_AND_QUERY = 23;
/** Characters for a line of an answer that may be any text. */
const FREE_TEXT_WIDTH = 22;
/** Pixels. In a narrower list, one line would cut off a query such as "knight, 1000 × 1000". */
const NARROWEST_UNSTACKED = 540;
const FRAME_BORDERS = 4;

/** @param {Store} store */
export function showVerdictList(store) {
  const list = byId("verdicts");
  const askForRows = () => {
    const { start, stop } = scroller.wanted;
    if (start < stop) store.result.needRows(start + 1, stop);
  };
  const scroller = new Scroller(list, SHORT_LIST, askForRows);
  const layOut = () => {
    scroller.rowHeight = fitColumns(store);
    askForRows();
  };

  store.watch(
    () => [store.result.solved],
    (solved) => {
      list.hidden = !solved?.count;
      scroller.reset(solved?.count ?? 0, fitColumns(store));
    },
  );
  store.watch(
    () => [store.result.solved, store.result.rows],
    (solved, rows) => {
      const drawn = solved ? rows.map((row) => drawRow(row, solved.count, store.puzzle)) : [];
      scroller.draw((rows[0]?.number ?? 1) - 1, drawn);
    },
  );
  store.watch(
    () => [store.result.rows, store.result.selection],
    (_, selection) => markSelected(list, selection?.number),
  );
  store.watch(
    () => [store.result.selection],
    (selection) => {
      if (selection) scroller.reveal(selection.number - 1);
      askForRows();
    },
  );
  // The list gives up room to the proof, which may arrive later.
  new ResizeObserver(() => requestAnimationFrame(layOut)).observe(list);
  takeChoices(store, list, scroller);
}

/**
 * Sizes the columns for what they may hold, and returns the height of a row: two lines, if one is too short.
 * @param {import("../../state.js").Store} store
 */
function fitColumns({ puzzle, result: { solved } }) {
  const longest = (/** @type {string[]} */ texts) => Math.max(...texts.map((text) => text.length));
  const verdict = puzzle ? longest(["verdict", ...puzzle.verdicts.map(({ text }) => text)]) : FREE_TEXT_WIDTH;
  const columns = {
    number: longest(["##", String(solved?.count ?? 0)]),
    line: longest(["line", String(solved?.lastLine ?? 0)]),
    verdict,
    meaning: longest(["", ...(puzzle?.verdicts ?? []).map(({ meaning }) => meaning)]) + 3,
    given: solved?.comparison ? verdict + 2 : 0,
  };
  const panel = byId("verdicts-panel");
  for (const [name, characters] of Object.entries(columns))
    panel.style.setProperty(`--${name}-width`, `${characters}ch`);
  const needed = Object.values(columns).reduce((sum, characters) => sum + characters, GAPS_AND_QUERY);
  const isStacked = Math.max(needed * CHARACTER_WIDTH, NARROWEST_UNSTACKED) > panel.clientWidth;
  const height = isStacked ? ROW_HEIGHT.stacked : ROW_HEIGHT.wide;
  panel.classList.toggle("compared", Boolean(solved?.comparison));
  // A problem with no fixed verdicts has a row for each line of its answer, which belongs to no line of the input.
  panel.classList.toggle("lineless", !puzzle);
  panel.classList.toggle("stacked", isStacked);
  panel.style.setProperty("--row-height", `${height}px`);
  panel.style.setProperty("--rows", String(solved?.count ?? 0));
  const frame = [...panel.children].filter(({ id }) => id !== "verdicts").map((part) => part.clientHeight);
  panel.style.setProperty("--frame-height", `${frame.reduce((sum, pixels) => sum + pixels, FRAME_BORDERS)}px`);
  return height;
}

/**
 * @param {import("../../python/types").VerdictRow} row
 * @param {number} count
 * @param {Puzzle | null} puzzle
 */
function drawRow({ number, place, label, verdict, differs, given }, count, puzzle) {
  const meaning = drawMeaning(verdict, puzzle);
  const yours = given === null ? "" : differs ? `; wrong, yours is ${given}` : "; yours is right";
  return html(
    "div",
    {
      id: `query-${number}`,
      class: differs ? "row differs" : "row",
      role: "option",
      "aria-posinset": number,
      "aria-setsize": count,
      "aria-description": `Query ${number}, line ${place.line}, ${label}: ${verdict} ${meaning.textContent}${yours}`,
    },
    html("span", { class: "number" }, String(number)),
    html("span", { class: "line" }, String(place.line)),
    html("span", { class: "query", title: label }, label),
    html("span", { class: "verdict" }, verdict),
    meaning,
    given !== null && html("span", { class: "given", title: given }, differs ? `✗ ${given}` : "✓"),
  );
}

/**
 * What a verdict means, after a shape that is that verdict's alone.
 * @param {string} verdict
 * @param {Puzzle | null} puzzle
 */
export function drawMeaning(verdict, puzzle) {
  const verdicts = puzzle?.verdicts ?? [];
  const index = verdicts.findIndex(({ text }) => text === verdict);
  return html("span", { class: "meaning", "data-shape": index % 4 }, verdicts[index]?.meaning);
}

/**
 * @param {HTMLElement} list
 * @param {number | undefined} number
 */
function markSelected(list, number) {
  list.removeAttribute("aria-activedescendant");
  for (const row of list.querySelectorAll(".row")) {
    const isSelected = row.id === `query-${number}`;
    row.ariaSelected = String(isSelected);
    if (isSelected) list.setAttribute("aria-activedescendant", row.id);
  }
}

/**
 * @param {Store} store
 * @param {HTMLElement} list
 * @param {Scroller} scroller
 */
function takeChoices(store, list, scroller) {
  const rowAt = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest(".row") : null);
  list.addEventListener("click", async (event) => {
    const row = rowAt(event);
    if (!row) return;
    await store.result.select(Number(row.ariaPosInSet));
    reveal(byId("why"));
  });
  list.addEventListener("dblclick", (event) => {
    const row = rowAt(event);
    if (row) store.result.select(Number(row.ariaPosInSet), "go");
  });
  list.addEventListener("keydown", (event) => {
    const { result } = store;
    const [at, page] = [result.selection?.number ?? 0, scroller.rowsInView];
    /** @type {Record<string, number>} */
    const targets = {
      ArrowDown: at + 1,
      ArrowUp: at - 1,
      PageDown: at + page,
      PageUp: at - page,
      Home: 1,
      End: Infinity,
      " ": at,
      Enter: at,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    result.select(targets[event.key], event.key === "Enter" && at ? "go" : "scroll");
  });
  const goTo = field("go-to");
  const go = () => goTo.value && store.result.select(Math.round(goTo.valueAsNumber));
  goTo.addEventListener("change", go);
  goTo.addEventListener("keydown", ({ key }) => key === "Enter" && go()); // The same number again is no change.
}
