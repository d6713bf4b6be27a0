// No text is lost: not between tabs, by a replacement or by a reload.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openFiles } from "../../../web/js/state/opening.js";
import { withFix } from "../../../web/js/texts.js";
import { FakeStorage, file, link, Tab, TWO } from "./support.js";

const REPLACEMENTS = {
  sample: (store) => store.loadSample(),
  "an edited link": (store) => {
    store.openLink(link("linked"));
    store.edit("output", "edited", "typed");
    store.sync();
  },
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

test("what a tab of the first release overwrites unseen can be had back", () => {
  const tab = new Tab().write({ input: "older" });
  tab.store.loadSample();
  tab.write({ input: "in", output: "out", program: "code" });
  const unseen = { version: 1, input: "sample", output: "", program: "", replaced: [] };
  tab.storage.setItem("verdictpad:/:draft:one", JSON.stringify(unseen));
  const later = tab.reloaded();
  assert.deepEqual([later.undoAll(), later.texts[2]], [["in", "in", "older"], "code"]);
});

test("a short draft outlasts many long texts, and any that storage drops is warned of", async () => {
  const tab = new Tab().write({ input: "draft" });
  for (const letter of "abcdef") await openFiles(tab.store, file("a.in", letter.repeat(260_000)), "input");
  assert.equal(tab.store.sync(), true);
  for (const letter of "ghijkl") tab.write({ input: letter.repeat(400_000) }).store.loadSample();
  assert.equal(tab.store.draft.unsaved.isInHistory, true);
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

test("a link's tab shows its link until it is edited, and other tabs do not see it before that", () => {
  const own = new Tab().write({ input: "draft", program: "mine" });
  const [one, two] = [new Tab(own.storage), new Tab(own.storage)];
  one.store.openLink(link("first"));
  two.store.openLink(link("second", "", { program: "theirs" }));
  own.write({ output: "later" });
  for (const { store } of [one, two, own]) store.sync();
  assert.deepEqual(
    [own.texts, one.texts, two.texts],
    [
      ["draft", "later", "mine"],
      ["first", "", "mine"],
      ["second", "", "theirs"],
    ],
  );
  two.write({ input: "edited" });
  one.store.sync();
  const later = own.reloaded();
  assert.deepEqual([one.texts[0], later.texts], ["first", ["edited", "", "theirs"]]);
  later.undoAll();
  assert.deepEqual(later.texts, ["draft", "later", "mine"]);
});

for (const isEdited of [false, true]) {
  test(`the visitor's program comes back from under a link that was ${isEdited ? "" : "not "}edited`, () => {
    const tab = new Tab().write({ input: "draft", program: "mine" });
    tab.store.openLink(link("linked", "", { program: "theirs" }));
    if (isEdited) tab.write({ program: "mended" });
    tab.store.sheet.notices[0].offers[0].act();
    assert.deepEqual([tab.reloaded().texts, tab.tasks], [["draft", "", "mine"], []]);
  });
}

for (const quota of [5_000_000, 1_100_000]) {
  test(`a draft of a million characters outlasts a large link, with room for ${quota}`, () => {
    const draft = { input: "i".repeat(500_000), output: "o".repeat(500_000) };
    const tab = new Tab(Object.assign(new FakeStorage(), { quota })).write(draft);
    tab.store.openLink(link("l".repeat(400_000)));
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

test("whatever is done, in whichever tab, each text that was not typed over can be had again", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  for (let round = 0; round < 60; round++) {
    const storage = new FakeStorage();
    const tabs = [new Tab(storage), new Tab(storage)];
    const due = new Set();
    for (let step = 0; step < 25; step++) {
      const [at, action] = [below(2), below(7)];
      const { store } = tabs[at];
      if (action < 2) {
        due.delete(tabs[at].texts[0]);
        due.add(tabs[at].write({ input: `text ${step}` }).texts[0]);
      } else if (action < 5) Object.values(REPLACEMENTS)[action - 2](store);
      else if (action === 5) store.restore("undone");
      else tabs[at] = tabs[at].reloaded();
    }
    const { pair, replaced, undone } = new Tab(storage).store.draft;
    const kept = [pair, ...replaced, ...undone].map(({ input }) => input);
    assert.deepEqual(
      [...due].filter((text) => !kept.includes(text)),
      [],
    );
  }
});

test("going back to a link offers it, and leaves newer text alone", () => {
  const tab = new Tab().write({ input: "newer" });
  tab.store.returnToLink(link("older"));
  assert.equal(tab.texts[0], "newer");
  tab.store.sheet.notices[0].offers[0].act();
  assert.equal(tab.texts[0], "older");
  tab.store.restore("replaced");
  assert.equal(tab.texts[0], "newer");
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

test("a file that replaces the program can be undone", async () => {
  const tab = new Tab().write({ program: "mine" });
  await openFiles(tab.store, file("a.cpp", "theirs"), "program");
  assert.equal(tab.said, "a.cpp replaced your program.");
  const later = tab.reloaded();
  later.undoAll();
  assert.equal(later.texts[2], "mine");
});

test("a pair is stored whole or not at all, and the warning lasts as long as its cause", () => {
  const tab = new Tab().write({ input: "old", output: "OLD" });
  tab.write({ input: "x".repeat(500_001) }).write({ output: "NEW", program: "code" });
  assert.deepEqual([tab.store.sync(), tab.store.draft.unsaved.cause], [false, "size"]);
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

test("a released draft opens whole, and the release that wrote it can still read it", () => {
  const frozen = readFileSync(new URL("../../frozen/draft-1.txt", import.meta.url), "utf8");
  const key = "verdictpad:/:draft:one";
  const tab = new Tab(new FakeStorage([[key, frozen]]));
  const { input, output, program, replaced } = JSON.parse(frozen);
  assert.deepEqual(tab.texts, [input, output, program]);
  tab.store.loadSample();
  const stored = JSON.parse(tab.storage.get(key));
  assert.deepEqual([stored.version, stored.program, stored.replaced], [1, program, [...replaced, { input, output }]]);
});

test("a draft with every optional field opens whole", () => {
  const frozen = readFileSync(new URL("../../frozen/draft-1-optional.txt", import.meta.url), "utf8");
  const { pair, code, replaced, undone } = new Tab(new FakeStorage([["verdictpad:/:draft:one", frozen]])).store.draft;
  assert.deepEqual({ version: 1, ...pair, ...code, replaced, undone }, JSON.parse(frozen));
});

test("a fix is placed as Python counts", () => {
  const fix = { place: { line: 2, column: 3, length: 1 }, text: "10" };
  assert.equal(withFix("\ufeffa\r\n😀 2 x", fix), "a\n😀 10 x");
  assert.equal(withFix("1 a\r\n2 b\nc", { place: { line: 1, column: 1, length: 7 }, text: "a\nb" }), "a\nb\nc");
});
