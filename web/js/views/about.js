// The choice of puzzle, and what there is to read about the chosen one.

import { byId, fill, html } from "../dom.js";
import { TABS } from "../site.js";
import { addressOf } from "../storage/link.js";
import { hasSolver } from "../tabs.js";
import { withFormulas } from "./formulas.js";

/** @param {import("../state.js").Store} store */
export function showAbout(store) {
  const links = TABS.map(({ name, title }) => html("a", { href: addressOf(name) }, title));
  fill(byId("puzzles"), ...links);
  // The present tab's address is in the bar already, so a click on it would not lead from a link to the visitor's own.
  byId("puzzles").addEventListener(
    "click",
    ({ target }) => target === links[TABS.indexOf(store.tab)] && store.choose(store.tab),
  );
  const toggles = [...byId("about").querySelectorAll("button")];
  for (const toggle of toggles) {
    toggle.addEventListener("click", () => {
      unfold(byId(toggle.getAttribute("aria-controls") ?? "").hidden ? toggle.getAttribute("aria-controls") : null);
      drawLessonIfOpen(store);
    });
  }
  store.watch(
    () => [store.tab, store.puzzle],
    (tab, puzzle) => {
      document.title = `${tab.title} · Verdictpad`;
      for (const [index, link] of links.entries()) link.ariaCurrent = TABS[index] === tab ? "page" : null;
      document.body.classList.toggle("no-solver", !hasSolver(tab));
      fill(byId("lesson"));
      fill(byId("summary"), puzzle?.summary);
      if (puzzle) drawStatement(puzzle);
      else unfold(null);
      drawLessonIfOpen(store);
    },
  );
}

/** @param {string | null} id the one panel to show, if any */
export function unfold(id) {
  for (const toggle of byId("about").querySelectorAll("button")) {
    const panel = byId(toggle.getAttribute("aria-controls") ?? "");
    panel.hidden = panel.id !== id;
    toggle.ariaExpanded = String(!panel.hidden);
  }
}

/** @param {import("../types.js").Puzzle} puzzle */
function drawStatement(puzzle) {
  /** @type {(term: string, text: string) => HTMLElement} */
  const entry = (term, text) => html("p", {}, html("strong", {}, `${term}: `), ...withFormulas(text));
  /** @type {(caption: string, text: string) => HTMLElement} */
  const listing = (caption, text) =>
    html("figure", {}, html("figcaption", {}, caption), html("pre", { tabindex: 0 }, text));
  const { credit, url } = puzzle;
  const source = url ? html("a", { href: url, target: "_blank", rel: "noreferrer" }, credit) : credit;
  fill(
    byId("statement"),
    html(
      "div",
      { class: "prose" },
      ...puzzle.statement.map((text) => html("p", {}, ...withFormulas(text))),
      entry("Input", puzzle.format),
      puzzle.limits.length > 0 && entry("Limits", `${puzzle.limits.join("; ")}.`),
      credit && html("p", { class: "aside" }, "Source: ", source, ". Retold here in our own words."),
    ),
    html(
      "div",
      { class: "sample" },
      listing("Sample input", puzzle.sample),
      listing("Sample output", puzzle.example.rows.map(({ verdict }) => `${verdict}\n`).join("")),
    ),
  );
}

/** @param {import("../state.js").Store} store */
async function drawLessonIfOpen(store) {
  const panel = byId("lesson");
  if (panel.hidden || panel.querySelector(":scope > div")) return;
  // Each drawing gets a container of its own, so that a late one for another puzzle lands nowhere.
  const [container, { name }] = [html("div"), store.tab];
  fill(panel, container);
  try {
    const { drawLesson } = await import("./lesson.js");
    await drawLesson(container, name, (input, output) => store.loadFromLesson(input, output));
  } catch (error) {
    const reason = error instanceof Error ? error.message : "";
    container.replaceWith(html("p", { role: "alert" }, `The lesson could not be loaded. ${reason}`));
  }
}
