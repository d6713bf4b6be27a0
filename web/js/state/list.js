// The list of the visitor's problems and links, and what can be done to one of them. Loaded when it is first opened.

import { blankRecord } from "../storage/documents.js";
import { ANY_PROBLEM, hasSolver } from "../tabs.js";
import { firstLine, isEmpty } from "../texts.js";
import { textsIn } from "./doc.js";
import { statementOf } from "./statements.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../storage/documents.js").DocRecord} DocRecord */
/** @typedef {{id: string, tab: import("../tabs.js").Tab, title: string, record: DocRecord}} Entry */

/** @param {DocRecord} record */
const isBlankRecord = (record) => !record.title && textsIn(record).every(isEmpty);

/**
 * The latest first. The visitor's own work on a puzzle is not listed, since the puzzle's tab opens it.
 * @param {Store} store
 * @returns {Entry[]}
 */
export function entries(store) {
  const listed = [...store.records()].flatMap(([id, record]) => {
    const tab = store.tabs.find(({ name }) => name === record.tab);
    if (!tab || (hasSolver(tab) && id === tab.name) || isBlankRecord(record)) return [];
    const { pair, code, title } = record;
    const hint = firstLine(code.format) || firstLine(code.program) || firstLine(pair.input);
    const name = hasSolver(tab)
      ? tab.title
      : firstLine(statementOf(record)) || (hint ? `Untitled: ${hint}` : "Untitled");
    return [{ id, tab, record, title: title || name }];
  });
  return listed.sort((a, b) => b.record.changed - a.record.changed);
}

/**
 * @param {Store} store
 * @param {Entry} entry
 */
export function openEntry(store, { id, tab }) {
  store.choose(tab, id);
  // What was pasted on an earlier visit is not meant for whichever statement comes next.
  if (store.doc.record.pastes) change(store, store.doc, { pastes: undefined });
}

/**
 * @param {Store} store
 * @param {Entry} entry
 * @param {string} title blank, to go back to the statement's first line
 */
export function rename(store, { id, tab }, title) {
  change(store, store.sheetOf(tab, id).doc, { title: title.trim() || undefined });
}

/**
 * Overwrites a document with a blank one, which other browser tabs then follow. Returns the function that undoes this.
 * @param {Store} store
 * @param {Entry} entry
 */
export function remove(store, { id, tab }) {
  const sheet = store.sheetOf(tab, id);
  const { doc } = sheet;
  const wasShown = sheet === store.sheet;
  if (wasShown && tab === ANY_PROBLEM) store.create({});
  else if (wasShown) store.choose(tab);
  doc.sync();
  const { record } = doc;
  const noFields = Object.fromEntries(Object.keys(record).map((field) => [field, undefined]));
  sheet.tests = null;
  change(store, doc, { ...noFields, ...blankRecord(tab.name) });
  return () => {
    doc.sync();
    // Another browser tab may have written in the blank document since.
    if (!isBlankRecord(doc.record)) return void store.create(record, tab);
    change(store, doc, record);
    if (wasShown) store.choose(tab, id);
  };
}

/** @type {(store: Store, doc: import("./doc.js").Doc, fields: Partial<DocRecord>) => void} */
function change(store, doc, fields) {
  doc.sync();
  doc.set(fields);
  doc.sync();
  store.sync();
}
