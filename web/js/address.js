// Keeps the address and the page in step: the chosen puzzle, and shared links.

import { showPuzzle } from "./about.js";
import { report } from "./activity.js";
import { onClick } from "./dom.js";
import { copy } from "./views/export.js";
import { clear, show } from "./results/messages.js";
import { hideTests } from "./results/test-table.js";
import { puzzleNamed, site } from "./site.js";
import { addressOf, decodeLink, encodeLink, isShared, puzzleIn, tooLongForLink } from "./storage/link.js";
import { showKinds } from "./tricky-tests.js";

export function puzzleInAddress() {
  return puzzleNamed(puzzleIn(location.hash)) ?? site.puzzles[0];
}

export class Address {
  #workspace;
  #solver;

  /**
   * @param {import("./boxes/workspace.js").Workspace} workspace
   * @param {import("./solver.js").Solver} solver
   */
  constructor(workspace, solver) {
    this.#workspace = workspace;
    this.#solver = solver;
    addEventListener("hashchange", () => this.follow());
    onClick("copy-link", () => this.#copyLink().catch(report));
  }

  /** Shows what the address names. */
  async follow() {
    const fragment = location.hash;
    const name = puzzleIn(fragment);
    const isUnknown = (name !== null || isShared(fragment)) && !puzzleNamed(name);
    const shared = isShared(fragment) && !isUnknown && (await decodeLink(fragment).catch((error) => error));
    if (fragment !== location.hash) return;
    this.#choose(puzzleInAddress());
    if (shared && !(shared instanceof Error)) {
      this.#workspace.replace({ input: shared.input, output: shared.output });
      this.#solver.wanted = shared.query;
      history.replaceState(null, "", fragment);
      return;
    }
    this.#solver.onChange("replaced");
    if (shared) report(shared);
    if (isUnknown)
      report(new Error(`This link is cut off, or for a puzzle that this page lacks: “${name?.slice(0, 40) ?? ""}”.`));
  }

  /**
   * Goes to another puzzle, taking the input and the output along.
   * @param {import("./types.js").Puzzle} puzzle
   */
  carryTo(puzzle) {
    const { contents } = this.#workspace;
    history.pushState(null, "", addressOf(puzzle.name));
    this.#choose(puzzle);
    this.#workspace.replace(contents);
    this.#workspace.input.focus();
  }

  /** Takes shared text out of the address once the boxes have moved on, or a reload would bring it back. */
  dropShared() {
    if (isShared(location.hash)) history.replaceState(null, "", addressOf(this.#workspace.puzzle.name));
  }

  /** @param {import("./types.js").Puzzle} puzzle */
  #choose(puzzle) {
    this.#workspace.switchTo(puzzle);
    showPuzzle(puzzle);
    showKinds(puzzle);
    hideTests();
    clear("notices");
  }

  async #copyLink() {
    const { input, output } = this.#workspace.contents;
    if (typeof input !== "string" || typeof output !== "string") throw tooLongForLink();
    const query = this.#solver.results.selected;
    history.replaceState(null, "", await encodeLink(this.#workspace.puzzle.name, { input, output, query }));
    if (!(await copy(location.href, "copy-link"))) {
      show("notices", [{ level: "note", text: "The browser refused to copy, but the link is in the address bar." }]);
    }
  }
}
