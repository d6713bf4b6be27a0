// No text is lost: not between tabs, by a replacement or by a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../../web/js/state/links.js";
import { openFiles } from "../../../web/js/state/opening.js";
import { withFix } from "../../../web/js/texts.js";
import { FakeStorage, file, link, ONE, Tab, TWO } from "./support.js";

const REPLACEMENTS = {
  sample: (store) => store.loadSample(),
  undo: (store) => store.restore("replaced"),
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`${name} in an older tab, which has heard nothing, keeps what a newer tab wrote`, () => {
    const older = new Tab().write({ input: "first" });
    older.store.loadSample();
    new Tab(older.storage).write({ input: "in", output: "out", program: "code" });
    replace(older.store);
    const later = older.reloaded();
    later.store.restore(name === "undo" ? "undone" : "replaced");
    assert.deepEqual(later.texts, ["in", "out", "code"]);
  });
}

test("a tab follows storage, and writes only what it changed", () => {
  const one = new Tab().write({ input: "a" });
  const other = new Tab(one.storage);
  one.store.edit("program", "code", "typed");
  other.write({ input: "b" });
  one.store.sync();
  other.store.sync();
  assert.deepEqual([one.texts, other.texts], Array(2).fill(["b", "", "code"]));
  assert.match(one.said, /Another tab/);
});

test("when two tabs edit one box at once, the loser's text is in the history", () => {
  const [one, other] = ((storage) => [new Tab(storage), new Tab(storage)])(new FakeStorage());
  one.store.edit("input", "mine", "typed");
  other.write({ input: "theirs" });
  const later = one.reloaded();
  assert.deepEqual([later.texts[0], ...later.undoAll()], ["mine", "theirs"]);
});

test("a short draft outlasts many long texts, and any that storage drops is warned of", async () => {
  const tab = new Tab().write({ input: "draft" });
  for (const letter of "abcdef") await openFiles(tab.store, file("a.in", letter.repeat(260_000)), "input");
  assert.equal(tab.store.sync(), true);
  for (const letter of "ghijkl") tab.write({ input: letter.repeat(400_000) }).store.loadSample();
  assert.equal(tab.store.doc.unsaved.isInHistory, true);
  assert.ok(tab.reloaded().undoAll().includes("draft"));
});

test("an offer brings back the text that it is about, whatever was replaced since", async () => {
  const tab = new Tab().write({ input: "mine", program: "old" });
  tab.store.loadSample();
  const [offer] = tab.store.sheet.notices[0].offers;
  await openFiles(new Tab(tab.storage).store, file("a.cpp", "new"), "program");
  offer.act();
  assert.deepEqual(tab.texts, ["mine", "", "new"]);
});

test("cleared storage does not clear the boxes", () => {
  const tab = new Tab().write({ input: "a", program: "b" });
  tab.storage.clear();
  assert.deepEqual(tab.reloaded().texts, ["a", "", "b"]);
});

test("a draft outlasts any number of samples and tests", () => {
  const tab = new Tab().write({ input: "draft" });
  for (let number = 0; number < 200; number++) tab.store.loadFromLesson(`lesson ${number}`, "");
  const steps = tab.reloaded().undoAll();
  assert.deepEqual([steps.length, steps.at(-1)], [11, "draft"]);
});

test("a link is a document of its own, which keeps its edits and never touches the visitor's", () => {
  const own = new Tab().write({ input: "draft", program: "mine" });
  const before = own.storage.get("verdictpad:/:draft:one");
  const tab = new Tab(own.storage);
  openLink(tab.store, ONE, link("first"));
  assert.deepEqual([tab.texts, tab.said], [["first", "", "mine"], ""]);
  const shared = link("second", "", { program: "theirs" });
  openLink(tab.store, ONE, shared);
  assert.deepEqual(tab.write({ program: "mended" }).reloaded().texts, ["second", "", "mended"]);
  for (const puzzle of [TWO, ONE]) tab.store.choose(puzzle);
  assert.deepEqual([tab.texts, own.storage.get("verdictpad:/:draft:one")], [["draft", "", "mine"], before]);
  openLink(tab.store, ONE, shared);
  assert.equal(tab.texts[2], "mended");
  tab.store.sheet.notices[0].offers[0].act();
  assert.deepEqual([tab.texts[2], tab.store.doc.earlier("program")[0].text, tab.tasks], ["theirs", "mended", []]);
});

for (const quota of [5_000_000, 1_100_000]) {
  test(`a draft of a million characters outlasts a large example, with room for ${quota}`, () => {
    const draft = { input: "i".repeat(500_000), output: "o".repeat(500_000) };
    const tab = new Tab(Object.assign(new FakeStorage(), { quota })).write(draft);
    tab.store.loadFromLesson("l".repeat(400_000), "");
    tab.write({ program: "code" });
    const later = tab.reloaded();
    assert.ok([later.texts[0], ...later.undoAll()].includes(draft.input));
    assert.equal(later.texts[1], draft.output);
  });
}

test("Redo brings back what was typed since a replacement, even after another one and a reload", () => {
  let tab = new Tab().write({ input: "first" });
  tab.store.loadSample();
  assert.equal(tab.said, "The sample replaced your input.");
  tab.write({ input: "typed since" }).store.restore("replaced");
  assert.equal(tab.texts[0], "first");
  tab = tab.reloaded();
  tab.store.restore("undone");
  assert.equal(tab.texts[0], "typed since");
  tab.store.restore("replaced");
  tab.store.loadSample();
  assert.deepEqual(tab.undoAll(), ["first", "typed since"]);
});

test("a whole sample says that it replaced the output, and offers it back for good", async () => {
  const tab = new Tab().write({ output: "mine", input: "a=>A" });
  await tab.reaches("done");
  assert.deepEqual(tab.texts, ["a", "A", ""]);
  assert.match(tab.said, /replaced yours/);
  tab.store.sheet.notices[0].offers[0].act();
  tab.store.solve();
  await tab.reaches("done");
  assert.deepEqual(tab.texts, ["a=>A", "mine", ""]);
});

test("a program that a file replaced is kept as a version, apart from Undo", async () => {
  const tab = new Tab().write({ program: "mine" });
  await openFiles(tab.store, file("a.cpp", "theirs"), "program");
  assert.equal(tab.said, "a.cpp replaced your program.");
  const later = tab.reloaded();
  assert.deepEqual(later.undoAll(), []);
  later.store.restoreVersions(later.store.doc.earlier("program"));
  assert.equal(later.texts[2], "mine");
});

test("a pair is stored whole or not at all, and the warning lasts as long as its cause", () => {
  const tab = new Tab().write({ input: "old", output: "OLD" });
  tab.write({ input: "x".repeat(500_001) }).write({ output: "NEW", program: "code" });
  assert.deepEqual([tab.store.sync(), tab.store.doc.unsaved.cause], [false, "size"]);
  assert.deepEqual(tab.reloaded().texts, ["old", "OLD", "code"]);
  tab.store.choose(TWO);
  assert.equal(tab.store.sync(), false);
});

test("an output beside an attached file is not stored with the draft under the file", async () => {
  const tab = new Tab().write({ input: "old" });
  await openFiles(tab.store, file("large.in", "a"), "input");
  assert.deepEqual([tab.store.sync(), tab.store.hasOpenFiles], [true, true]);
  assert.equal(tab.write({ output: "NEW" }).store.sync(), false);
  assert.deepEqual(tab.reloaded().texts, ["old", "", ""]);
});

test("a fix is placed as Python counts", () => {
  const fix = { place: { line: 2, column: 3, length: 1 }, text: "10" };
  assert.equal(withFix("\ufeffa\r\n😀 2 x", fix), "a\n😀 10 x");
  assert.equal(withFix("1 a\r\n2 b\nc", { place: { line: 1, column: 1, length: 7 }, text: "a\nb" }), "a\nb\nc");
});
