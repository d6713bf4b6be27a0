// A puzzle's lesson. This file and its data are fetched when one is first opened.

import { announce, button, fill, html } from "../dom.js";
import { site } from "../site.js";
import { copy } from "./export.js";
import { drawScene } from "./figure/scene.js";
import { withFormulas } from "./formulas.js";

/** @typedef {import("../python/types").LessonPage} Lesson */
/** @typedef {Lesson["source"]} Styled */
/** @typedef {(input: string, output: string) => void} Load puts texts into the boxes, and brings their result into view */

const PICTURE_HEIGHT = 300;

/**
 * Every part starts closed, since each gives away more than the one before.
 * @param {HTMLElement} container shown, and empty
 * @param {string} puzzle
 * @param {Load} load
 */
export async function drawLesson(container, puzzle, load) {
  const lesson = await fetchLesson(puzzle);
  const { hints, example, why, mistakes } = lesson;
  const parts = [
    example && workedExample(example, load),
    why.length > 0 && part("Why it works", reasons(lesson)),
    mistakes.length > 0 &&
      part("The usual mistakes", html("ul", { class: "mistakes" }, ...mistakes.map((each) => mistake(each, load)))),
    part("The solver", solver(lesson)),
  ].flatMap((each) => each || []);
  if (!hints.length) for (const each of parts) each.open = true;
  fill(container, html("div", { class: "lesson" }, hints.length > 0 && hintList(hints), ...parts));
}

/**
 * @param {string} puzzle
 * @returns {Promise<Lesson>}
 */
async function fetchLesson(puzzle) {
  try {
    return (await (await fetch(site.assets.lessons.url)).json())[puzzle];
  } catch (cause) {
    throw new Error("Check the connection, and open it again.", { cause });
  }
}

/** @param {Styled} stretches */
function styled(stretches, plain = withFormulas) {
  return stretches.flatMap((each) => {
    if (typeof each === "string") return plain(each);
    const [style, text] = each;
    return style === "code" ? html("code", {}, text) : html("span", { class: style }, text);
  });
}

/** @param {Styled[]} texts */
function paragraphs(texts) {
  return texts.map((text) => html("p", {}, ...styled(text)));
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function part(title, content) {
  return html("details", {}, html("summary", {}, title), content);
}

/** @param {Styled[]} hints */
function hintList(hints) {
  const list = html("ol", { class: "hints" });
  const label = () => `Show hint ${list.childElementCount + 1} of ${hints.length}`;
  const next = button(label(), () => {
    const hint = list.appendChild(html("li", { tabindex: -1 }, ...styled(hints[list.childElementCount])));
    if (list.childElementCount < hints.length) {
      next.textContent = label();
      announce(hint.textContent ?? "");
    } else {
      hint.focus(); // The button had it.
      next.remove();
    }
  });
  const advice = "Try again after each hint. The parts below give the answer away.";
  return html("div", { class: "hinting" }, html("p", {}, html("strong", {}, "Stuck? "), advice), list, next);
}

/**
 * @param {import("../python/types").ShownExample} example
 * @param {Load} load
 */
function workedExample({ task, steps, input, scene }, load) {
  const working = html(
    "div",
    { class: "passage" },
    html("p", {}, html("strong", {}, ...styled(task))),
    html("ol", {}, ...steps.map((step) => html("li", {}, ...styled(step)))),
    button("Load this example", () => load(input, "")),
  );
  const picture = html("div");
  const details = part("A worked example", html("div", { class: "columns" }, working, picture));
  // Only once it is open does the picture's place have a width.
  details.addEventListener("toggle", () => {
    if (details.open) fill(picture, drawScene(scene, { width: picture.clientWidth, height: PICTURE_HEIGHT }, null));
  });
  return details;
}

/** @param {Lesson} lesson */
function reasons({ why, cost }) {
  return html(
    "div",
    { class: "columns" },
    html("div", { class: "passage" }, ...paragraphs(why)),
    cost.length > 0 && html("div", { class: "passage card" }, html("strong", {}, "What it costs"), ...paragraphs(cost)),
  );
}

/**
 * @param {import("../python/types").ShownMistake} mistake
 * @param {Load} load
 */
function mistake({ title, text, input, output, given, right }, load) {
  const outcome = html(
    "div",
    { class: "passage" },
    html("p", {}, "✗ ", ...(given === null ? ["crashes"] : ["prints ", html("code", {}, given)])),
    html("p", {}, "✓ should print ", html("code", {}, right)),
    button("Load this input", () => load(input, output), { "aria-label": `Load this input: ${title}` }),
  );
  const exposure = html("div", { class: "exposure" }, html("pre", {}, input.trimEnd()), outcome);
  return html("li", { class: "passage card" }, html("strong", {}, title), ...paragraphs(text), exposure);
}

/** @param {Lesson} lesson */
function solver({ source, program }) {
  const code = html(
    "pre",
    { class: "source", tabindex: 0, role: "group", "aria-label": "solver.py" },
    ...styled(source, (text) => [text]),
  );
  if (program === null) return html("div", { class: "passage" }, code);
  const note = html("span", {}, "A whole Python program, and the very code behind this page's verdicts.");
  const copier = button("Copy the solver", async () => {
    if (await copy(program, copier)) return;
    getSelection()?.selectAllChildren(code);
    note.textContent = "The browser would not copy it. It is selected, so that you can.";
    announce(note.textContent);
  });
  return html("div", { class: "passage" }, html("p", { class: "offer" }, copier, note), code);
}
