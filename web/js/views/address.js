// Keeps the address and the page in step: the chosen puzzle, and shared links.

import { puzzleNamed, site } from "../site.js";
import { addressOf, decodeLink, isShared, puzzleIn } from "../storage/link.js";
import { offerLinks } from "./sharing.js";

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
  /** @type {{fragment: string, pair: object, code: object} | null} the last address that the page has caught up with, and its texts */
  let settled = null;

  /** @param {string} fragment */
  function settle(fragment) {
    history.replaceState(isShared(fragment) ? SEEN : null, "", fragment);
    catchUp();
  }

  function catchUp() {
    settled = { fragment: location.hash, pair: store.draft.pair, code: store.draft.code };
  }

  /** @param {boolean} isLoad a link that is in the address when the page loads has not been edited in this tab */
  async function follow(isLoad) {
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
    else if (link && history.state === SEEN && !isLoad) store.returnToLink(link);
    else if (link) store.openLink(link);
    // An address that could not be opened stays as it is, for a reload to try again.
    if (link instanceof Error || (!puzzle && fragment)) catchUp();
    else settle(link ? fragment : addressOf(store.puzzle.name));
  }

  // A link leaves the address once the boxes have moved on.
  store.watch(
    () => [store.puzzle, store.draft.pair, store.draft.code],
    ({ name }, pair, code) => {
      const isUnchanged = settled?.pair === pair && (settled.code === code || store.draft.isShowingLink);
      if (settled?.fragment !== location.hash || isUnchanged) return;
      const isElsewhere = puzzleIn(location.hash) !== name;
      if (isElsewhere) history.pushState(null, "", addressOf(name));
      if (isElsewhere || isShared(location.hash)) settle(addressOf(name));
    },
  );
  offerLinks(store, settle);
  addEventListener("hashchange", () => follow(false));
  follow(true);
}
