// What a release stored opens whole. The examples in tests/frozen/ were written by the releases' own code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../../web/js/state/links.js";
import { entries } from "../../../web/js/state/list.js";
import { decodeLink, encodeLink } from "../../../web/js/storage/link.js";
import { ANY_PROBLEM } from "../../../web/js/tabs.js";
import { FakeStorage, frozen, ONE, Tab } from "./support.js";

const keyOf = (id) => `verdictpad:/:draft:${id}`;
const storing = (tab, name) => new FakeStorage([[keyOf(tab.name), frozen(name)]]);
const stringsIn = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap((each) => stringsIn(each));
/** The texts and languages of a stored value. A test's name is no text, and neither is a format as it was drafted. */
const textsIn = (json) => stringsIn(JSON.parse(json, (key, value) => (["name", "drafted"].includes(key) ? "" : value)));
const missing = (json, records) => textsIn(json).filter((text) => text && !stringsIn(records).includes(text));

const DRAFTS = {
  "draft-1": ONE,
  "draft-1-optional": ONE,
  "draft-1-problem": ANY_PROBLEM,
  "draft-1-contest": ANY_PROBLEM,
};
for (const [name, tab] of Object.entries(DRAFTS)) {
  test(`${name} opens whole, and stays whole once it has been stored again`, () => {
    const first = new Tab(storing(tab, name), { tab });
    const {
      version: _,
      input,
      output,
      origin,
      hasOutput,
      replaced: _r,
      undone: _u,
      ...code
    } = JSON.parse(frozen(name));
    assert.deepEqual([first.store.doc.pair, first.store.doc.code], [{ input, output, origin, hasOutput }, code]);
    first.store.doc.set({ title: "Changed" });
    const { store, storage } = first.reloaded();
    assert.equal(JSON.parse(storage.get(keyOf(tab.name))).version, 2);
    assert.deepEqual(missing(frozen(name), [...store.records().values()]), []);
  });
}

test("each earlier problem becomes a document, with its own programs, input and history", () => {
  const { store } = new Tab(storing(ANY_PROBLEM, "draft-1-contest"));
  const found = entries(store).map(({ title, record }) => [title, record.code.program, record.pair.input]);
  assert.deepEqual(found, [
    ["Cherries", "c cherries", "first cherries input"],
    ["Bananas", "c bananas", "bananas input"],
    ["Apples", "python apples 2", "failing apples"],
  ]);
  for (const { title, record } of entries(store)) {
    const fruits = new Set(
      stringsIn(record)
        .join()
        .toLowerCase()
        .match(/apples|bananas|cherries/g),
    );
    assert.deepEqual([...fruits], [title.toLowerCase()]);
  }
});

test("however little room there is, the old draft stays until all its problems are stored, and none is doubled", () => {
  const { length } = frozen("draft-1-contest");
  for (let quota = length; quota < 2 * length; quota += 100) {
    const storage = Object.assign(storing(ANY_PROBLEM, "draft-1-contest"), { quota });
    new Tab(storage, { tab: ANY_PROBLEM }).write({ validator: "v" });
    for (const room of [quota, 5_000_000]) {
      const { store } = new Tab(Object.assign(storage, { quota: room }), { tab: ANY_PROBLEM });
      assert.deepEqual([entries(store).length, missing(frozen("draft-1-contest"), entries(store))], [3, []]);
    }
  }
});

test("a document of format 2 opens whole, and fields that this release does not know are kept", () => {
  const { version: _, ...stored } = JSON.parse(frozen("document-2"));
  const later = { ...stored, version: 2, extra: "one", code: { ...stored.code, extra: "two" } };
  assert.deepEqual(new Tab(storing(ANY_PROBLEM, "document-2"), { tab: ANY_PROBLEM }).store.doc.record, stored);
  const tab = new Tab(new FakeStorage([[keyOf("any"), JSON.stringify(later)]]), { tab: ANY_PROBLEM });
  const { record } = tab.write({ program: "changed" }).reloaded().store.doc;
  assert.deepEqual([record.code.program, record.extra, record.code.extra], ["changed", "one", "two"]);
});

const LINKS = {
  "link-1": [ONE, "Sample — 样例\n3\n1 5 5\n3 5 5\n4 5 5\n", ["program"]],
  "link-2": [ONE, "1\n3 2 2\n", ["languages", "program"]],
  "link-2-problem": [ANY_PROBLEM, "2\n0 0\n", ["statement", "format", "trusted", "checker", "generator", "kept"]],
  "link-2-no-programs": [ANY_PROBLEM, "failing apples", ["statement", "format", "samples", "kept"]],
};
for (const [name, [tab, input, fields]] of Object.entries(LINKS)) {
  test(`${name} opens whole, and as one document however often`, async () => {
    const link = await decodeLink(frozen(name));
    const opened = new Tab();
    openLink(opened.store, tab, link);
    const { store } = opened.reloaded();
    openLink(store, tab, await decodeLink(`${frozen(name)}).`));
    assert.deepEqual([store.doc.pair.input, fields.filter((field) => !(field in store.doc.code))], [input, []]);
    assert.deepEqual(
      [missing(JSON.stringify([link.pair, link.code]), store.doc.record), entries(store).length],
      [[], 1],
    );
    assert.deepEqual({ ...(await decodeLink(await encodeLink("any", link))), id: link.id }, link);
  });
}
