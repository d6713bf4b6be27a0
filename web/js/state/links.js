// Opening a link. It becomes a document of its own, and the visitor's documents are left alone.

import { hasSolver } from "../tabs.js";
import { isBlank, isSameContent, isSamePair, versionOf, withVersion } from "../texts.js";
import { changedBoxes } from "./doc.js";

/** @typedef {import("../texts.js").Code} Code */

/**
 * A link that was opened before is shown as the visitor left it.
 * @param {import("../state.js").Store} store
 * @param {import("../tabs.js").Tab} tab
 * @param {import("../storage/link.js").Shared & {id: string}} link
 */
export function openLink(store, tab, { id, pair, code, query }) {
  const sheet = store.sheetOf(tab, id);
  const { doc } = sheet;
  doc.sync();
  const texts = { ...code, program: code?.program ?? "" };
  /** @type {(present: Code, own: Code) => Code} a link that has no program is meant to be tried with the visitor's */
  const linked = (present, own) =>
    isBlank(texts.program)
      ? withVersion({ ...present, ...texts }, versionOf(own, "program"))
      : { ...present, ...texts };
  if (!doc.record.isFromLink) {
    const own = store.sheetOf(tab).doc.code;
    const isSameProblem = hasSolver(tab) || (texts.statement && isSameContent(texts.statement, own.statement ?? ""));
    doc.set({ pair, code: linked(doc.code, isSameProblem ? own : doc.code), isFromLink: true, hasRun: true });
  }
  store.choose(tab, id, { how: "replaced", query: query ?? undefined });
  if (isSamePair(doc.pair, pair) && !changedBoxes(doc.code, linked(doc.code, doc.code)).length) return;
  const act = () => {
    doc.replaceCode((present) => linked(present, present));
    store.replace(sheet, pair, null, { query: query ?? undefined });
  };
  const text = "You have changed this link's texts since you first opened it.";
  store.tell({ level: "note", text, offers: [{ label: "Show them as they came", act }] });
}
