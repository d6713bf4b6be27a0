// Keeps the address and the page in step: the chosen tab, and shared links.
//
// Each entry of the browser's history also names its document, in `history.state`. So a reload or Back shows that
// document, whichever one another browser tab has opened since.

import { TABS, tabNamed } from "../site.js";
import { openLink } from "../state/links.js";
import { addressOf, decodeLink, isShared, puzzleIn } from "../storage/link.js";
import { puzzleOf } from "../tabs.js";
import { offerLinks } from "./sharing.js";

/** @param {import("../storage/documents.js").Documents} documents */
export function firstShown(documents) {
  const named = tabNamed(puzzleIn(location.hash));
  const tab =
    named ??
    tabNamed(documents.last("puzzle")) ??
    TABS.find(({ name }) => documents.read(name)) ??
    TABS.find((each) => puzzleOf(each)?.featured) ??
    TABS[0];
  return { tabs: TABS, tab, id: named && history.state?.id };
}

/** @param {import("../state.js").Store} store */
export function followAddress(store) {
  /** @type {{fragment: string, texts: unknown[]} | null} the last address that the page has caught up with */
  let settled = null;
  const texts = () => [store.doc, store.doc.pair, store.doc.code];

  /** @param {string} fragment */
  function settle(fragment) {
    history.replaceState({ id: store.doc.id }, "", fragment);
    catchUp();
  }

  function catchUp() {
    settled = { fragment: location.hash, texts: texts() };
  }

  async function follow() {
    settled = null;
    const fragment = location.hash;
    const name = puzzleIn(fragment);
    const tab = tabNamed(name);
    const id = store.has(history.state?.id ?? "") ? history.state.id : undefined;
    const link = tab && isShared(fragment) && (await decodeLink(fragment).catch((error) => error));
    if (fragment !== location.hash) return;
    // "Copy link" leaves its link in the address, in an entry that still names the visitor's own document.
    const isToOpen = link && !(link instanceof Error) && (id ?? link.id) === link.id;
    if (tab && isToOpen) openLink(store, tab, link);
    else store.choose(tab ?? store.tab, tab ? id : store.doc.id);
    if (!tab && (name !== null || isShared(fragment))) {
      const text = `This link is cut off, or for a puzzle that this page lacks: “${name?.slice(0, 40) ?? ""}”.`;
      store.tell({ level: "error", text });
    } else if (link instanceof Error) store.report(link);
    // An address that could not be opened stays as it is, for a reload to try again.
    if (link instanceof Error || (!tab && fragment)) catchUp();
    else settle(isToOpen ? fragment : addressOf(store.tab.name));
  }

  // A link leaves the address once the boxes have moved on.
  store.watch(texts, (...now) => {
    if (settled?.fragment !== location.hash || settled.texts.every((each, index) => each === now[index])) return;
    const address = addressOf(store.tab.name);
    if (puzzleIn(location.hash) !== store.tab.name) history.pushState(null, "", address);
    if (location.hash !== address || history.state?.id !== store.doc.id) settle(address);
    else catchUp();
  });
  offerLinks(store, settle);
  addEventListener("popstate", follow);
  follow();
}
