// The reason for the selected verdict, and its pictures, drawn to fit the room that is left.

import { announce, byId, fill, html, onClick } from "../../dom.js";
import { copy } from "../export.js";
import { drawScene } from "../figure/scene.js";
import { withFormulas } from "../formulas.js";
import { drawMeaning } from "./verdict-list.js";

/** @typedef {import("../../state.js").Store} Store */

const SCENE_HEIGHT = { least: 220, most: 420, step: 10 };

/** @param {Store} store */
export function showProof(store) {
  const picture = html("div", { class: "picture" });
  let drawnFor = "";

  function drawPicture() {
    const { result } = store;
    const { proof } = result;
    if (!proof) return;
    const room = roomFor(picture);
    if (drawnFor === JSON.stringify(room)) return;
    drawnFor = JSON.stringify(room);
    const play = async (/** @type {string[]} */ moves) => {
      await result.play(moves);
      announce(result.proof?.scene.status ?? "");
    };
    const undo = proof.moves.length ? () => play(proof.moves.slice(0, -1)) : null;
    const controls = result.isExample
      ? null
      : { act: (/** @type {string} */ move) => play([...proof.moves, move]), undo };
    keepingFocus(() => fill(picture, drawScene(proof.scene, room, controls)));
  }

  store.watch(
    () => [store.result.proof, Boolean(store.puzzle && store.result.solved?.count)],
    (proof, hasVerdicts) => {
      byId("why").hidden = !hasVerdicts;
      byId("copy-small").hidden = !proof || store.result.isExample;
      drawnFor = "";
      keepingFocus(() => {
        fill(byId("proof"), ...(proof ? [...drawWords(proof, store.puzzle), picture] : []));
        drawPicture();
      });
    },
  );
  const observer = new ResizeObserver(() => requestAnimationFrame(drawPicture));
  for (const part of [document.body, ...["results", "run", "messages", "tests"].map(byId)]) observer.observe(part);
  onClick("copy-small", (self) => copySmallInput(store, self));
}

/**
 * @param {import("../../python/types").Explanation} proof
 * @param {import("../../types.js").Puzzle | null} puzzle
 */
function drawWords({ row, text }, puzzle) {
  const meaning = drawMeaning(row.verdict, puzzle);
  return [
    html(
      "p",
      { class: "claim" },
      html("span", { class: "aside" }, `Query ${row.number}: ${row.label}, at line ${row.place.line}`),
      html("strong", {}, row.verdict),
      meaning.textContent && meaning,
    ),
    html("p", {}, ...withFormulas(text)),
  ];
}

/**
 * What the column has left for the picture, once the list has shrunk as far as it may.
 * @param {HTMLElement} picture
 */
function roomFor(picture) {
  const [column, verdicts, list] = ["results", "verdicts-panel", "verdicts"].map(byId);
  const { least, most, step } = SCENE_HEIGHT;
  const width = picture.clientWidth;
  if (getComputedStyle(column).overflowY === "visible") return { width, height: most }; // It grows with the page.
  const used = byId("why").getBoundingClientRect().bottom - column.getBoundingClientRect().top + column.scrollTop;
  const spare = verdicts.offsetHeight && list.offsetHeight - Number.parseFloat(getComputedStyle(list).minHeight);
  const height = column.clientHeight - used + picture.offsetHeight + spare;
  return { width, height: Math.max(least, Math.min(most, Math.floor(height / step) * step)) };
}

/**
 * @param {Store} store
 * @param {HTMLElement} button
 */
async function copySmallInput(store, button) {
  const asked = store.result.smallInput();
  try {
    const text = asked.then((small) => small.text);
    if (!(await copy(text, button))) {
      throw new Error(`The browser refused to copy. The small input is: ${(await text).replaceAll("\n", " ")}`);
    }
    const { caveat } = await asked;
    if (caveat) store.tell({ level: "note", text: caveat });
  } catch (error) {
    store.report(error);
  }
}

/**
 * Redrawing removes the focused control, so focus passes to its successor, or else to the last control.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const role = document.activeElement?.closest("#proof [data-focus]")?.getAttribute("data-focus");
  redraw();
  if (!role) return;
  const controls = /** @type {HTMLElement[]} */ ([
    ...byId("proof").querySelectorAll("button, input, select, [tabindex]"),
  ]);
  (controls.find((control) => control.dataset.focus === role) ?? controls.at(-1))?.focus({ preventScroll: true });
}
