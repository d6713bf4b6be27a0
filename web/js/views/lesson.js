// A puzzle's lesson. This file and its data are fetched when one is first opened.

import { fill, html } from "../dom.js";
import { site } from "../site.js";

/**
 * @param {HTMLElement} container shown, and empty
 * @param {string} puzzle
 * @param {(input: string, output: string) => void} _load puts texts into the boxes, and brings their result into view
 */
export async function drawLesson(container, puzzle, _load) {
  /** @type {import("../python/types").LessonPage} */
  const { method, source } = (await (await fetch(site.assets.lessons.url)).json())[puzzle];
  const code = source.map((part) => (Array.isArray(part) ? html("span", { class: part[0] }, part[1]) : part));
  fill(container, ...method.map((text) => html("p", {}, text)), html("pre", { tabindex: 0 }, ...code));
}
