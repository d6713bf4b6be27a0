// Keeps the address and the page in step: the chosen puzzle, and shared links.

import { onClick } from "../dom.js";
import { puzzleNamed, site } from "../site.js";
import { isAttachment } from "../state/texts.js";
import { addressOf, decodeLink, encodeLink, isShared, puzzleIn, tooLongForLink } from "../storage/link.js";
import { copy } from "./export.js";

/** The state of an entry in the browser's history whose link has been in the boxes. */
const SEEN = "seen";

/** @param {import("../storage/drafts.js").Drafts} drafts */
export function firstPuzzle(drafts) {
  return (
    puzzleNamed(puzzleIn(location.hash)) ??
    puzzleNamed(drafts.lastPuzzle) ??
    site.puzzles.find(({ name }) => drafts.read(name)) ??
    site.puzzles.find(({ featured }) => featured) ??
    site.puzzles[0]
  );
}

/** @param {import("../state.js").Store} store */
export function followAddress(store) {
  /** @type {{fragment: string, pair: object} | null} the last address that the page has caught up with, and its texts */
  let settled = null;

  /** @param {string} fragment */
  function settle(fragment) {
    history.replaceState(isShared(fragment) ? SEEN : null, "", fragment);
    settled = { fragment: location.hash, pair: store.desk.pair };
  }

  async function follow() {
    settled = null;
    const fragment = location.hash;
    const name = puzzleIn(fragment);
    const puzzle = puzzleNamed(name);
    const link = puzzle && isShared(fragment) && (await decodeLink(fragment).catch((error) => error));
    if (fragment !== location.hash) return;
    store.choose(puzzle ?? store.puzzle);
    if (!puzzle && (name !== null || isShared(fragment))) {
      const text = `This link is cut off, or for a puzzle that this page lacks: “${name?.slice(0, 40) ?? ""}”.`;
      store.tell({ level: "error", text });
    } else if (link instanceof Error) store.report(link);
    else if (link && history.state === SEEN) store.returnToLink(link);
    else if (link) store.openLink(link);
    // An address that could not be opened stays as it is, for a reload to try again.
    if (link instanceof Error || (!puzzle && fragment)) settled = { fragment, pair: store.desk.pair };
    else settle(link ? fragment : addressOf(store.puzzle.name));
  }

  async function link() {
    const { puzzle, pair, selection, isExample } = store.result;
    const { input, output } = pair;
    if (isAttachment(input) || isAttachment(output)) throw tooLongForLink();
    const query = isExample ? null : (selection?.number ?? null);
    const fragment = await encodeLink(puzzle.name, { input: String(input), output: String(output), query });
    if (store.desk.pair === pair) settle(fragment);
    return new URL(fragment, location.href).href;
  }

  // A link leaves the address once the boxes have moved on.
  store.watch(
    () => [store.puzzle, store.desk.pair],
    ({ name }, pair) => {
      if (settled?.fragment !== location.hash || settled.pair === pair) return;
      const isElsewhere = puzzleIn(location.hash) !== name;
      if (isElsewhere) history.pushState(null, "", addressOf(name));
      if (isElsewhere || isShared(location.hash)) settle(addressOf(name));
    },
  );
  onClick("copy-link", async (button) => {
    try {
      if (await copy(link(), button)) return;
      store.tell({ level: "note", text: "The browser refused to copy, but the link is in the address bar." });
    } catch (error) {
      store.report(error);
    }
  });
  addEventListener("hashchange", follow);
  follow();
}
