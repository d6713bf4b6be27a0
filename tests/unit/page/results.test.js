// A result is shown only with the texts that it came from, and jobs do not end each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictsFile } from "../../../web/js/state/exporting.js";
import { openFiles, openTest } from "../../../web/js/state/opening.js";
import { findBug } from "../../../web/js/state/searching.js";
import { file, ONE, Tab, TWO, until } from "./support.js";

const BUG = { result: "bug", failure: { input: "a", output: "wrong", needsProof: true } };
const PASS = { result: "pass", failure: null };

/** Starts a search, and resolves when it has reached the runner. */
async function search(tab) {
  const before = tab.searches.length;
  findBug(tab.store, "0");
  await until(() => tab.searches.length > before);
  return tab.searches.at(-1);
}

test("an empty page shows the example before Python is there, and Solve takes it", async () => {
  const tab = new Tab();
  assert.deepEqual([tab.store.phase, tab.verdicts, tab.texts], ["loading", ["EXAMPLE"], ["", "", ""]]);
  await tab.reaches("ready");
  tab.write({ output: "mine" }).store.solve();
  await tab.reaches("done");
  assert.deepEqual(tab.texts, [ONE.sample, "mine", ""]);
});

for (const request of ["results.solve", "results.rows", "results.explain"]) {
  test(`a late reply to ${request} is never shown`, async () => {
    const tab = new Tab();
    const release = tab.hold(request);
    tab.write({ input: "old old" });
    await until(() => tab.asked.at(-1)?.name === request);
    tab.write({ input: "new" });
    const shown = new Set();
    tab.store.watch(
      () => [tab.verdicts.join()],
      (verdicts) => shown.add(verdicts),
    );
    release();
    await until(() => tab.store.result.proof);
    assert.deepEqual([...shown], ["", "NEW"]);
  });
}

test("Solve reads an attached file again, but a new output alone does not", async () => {
  const tab = new Tab();
  const idsSent = () =>
    tab.asked.filter(({ name }) => name === "results.solve").map(({ text }) => JSON.parse(text)[1].input.id);
  await openFiles(tab.store, file("large.in", "a"), "input");
  await tab.reaches("done");
  await tab.write({ output: "A" }).reaches("done");
  tab.store.solve();
  await tab.reaches("done");
  const [first, second, third] = idsSent();
  assert.deepEqual([first === second, second === third], [true, false]);
});

test("a file opened while Python loads goes to the puzzle that it was opened in", async () => {
  const tab = new Tab();
  const release = tab.hold("launch");
  const opened = openFiles(tab.store, file("a.in", "a"), "input");
  tab.store.choose(TWO);
  release();
  await opened;
  assert.equal(tab.texts[0], "");
  tab.store.choose(ONE);
  assert.equal(tab.texts[0], "a");
});

test("neither a damaged set nor Stop leaves the last set on show", async () => {
  const tab = new Tab();
  const openSet = async (name) => {
    await openFiles(tab.store, file(name), "input");
    await until(() => !tab.store.jobs.running.size);
    return tab.store.sheet.tests;
  };
  assert.ok(await openSet("good.zip"));
  assert.deepEqual([await openSet("damaged.zip"), tab.said], [null, "damaged"]);
  assert.ok(await openSet("good.zip"));
  const release = tab.hold("sets.check");
  await openFiles(tab.store, file("slow.zip"), "input");
  tab.store.stop();
  release();
  await tab.write({ input: "a" }).reaches("done");
  assert.equal(tab.store.sheet.tests, null);
});

test("a test's empty output is checked", async () => {
  const tab = new Tab();
  await openFiles(tab.store, file("good.zip"), "input");
  await until(() => tab.store.sheet.tests);
  openTest(tab.store, 0);
  await until(() => tab.verdicts[0] === "A");
  assert.equal(tab.store.result.subject.output.size, 0);
});

test("two clicks on Download give one file, and leave the list", async () => {
  const tab = new Tab().write({ input: "a b" });
  await tab.reaches("done");
  const [first, second] = await Promise.all([verdictsFile(tab.store), verdictsFile(tab.store)]);
  assert.deepEqual([await first.text(), second === first, tab.verdicts], ["A B", true, ["A", "B"]]);
});

test("the verdicts of two inputs can be under way at once", async () => {
  const tab = new Tab().write({ input: "a" });
  await tab.reaches("done");
  const files = await Promise.all([verdictsFile(tab.store), verdictsFile(tab.write({ input: "b" }).store)]);
  assert.deepEqual(await Promise.all(files.map((each) => each.text())), ["A", "B"]);
});

test("a search goes on through Solve, Download and a second click", async () => {
  const tab = new Tab().write({ input: "a", program: "c code" });
  const running = await search(tab);
  tab.store.solve();
  await verdictsFile(tab.store);
  findBug(tab.store, "0");
  running.end(PASS);
  await tab.reaches("done");
  assert.deepEqual([tab.store.sheet.finder.finding, tab.searches.length], [PASS, 1]);
});

test("a search starts over if Python's worker has to be replaced under it", async () => {
  const tab = new Tab().write({ program: "c code" });
  await tab.reaches("ready");
  await search(tab);
  tab.hold("results.solve");
  tab.write({ input: "endless" });
  await until(() => tab.asked.length);
  tab.write({ input: "" });
  await until(() => tab.searches.length === 2);
  assert.deepEqual(
    tab.searches.map(({ signal }) => signal.aborted),
    [true, false],
  );
});

const INTERRUPTIONS = {
  "an edit": (store) => store.edit("program", "c mended", "typed"),
  "another language": (store) => store.chooseLanguage("python"),
  "another puzzle": (store) => [TWO, ONE].map((puzzle) => store.choose(puzzle)),
  Stop: (store) => store.stop(),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} ends a search with a note, and its finding is never shown`, async () => {
    const tab = new Tab().write({ program: "c code" });
    const running = await search(tab);
    interrupt(tab.store);
    running.end(BUG);
    await tab.write({ input: "b" }).reaches("done");
    assert.deepEqual([tab.store.sheet.finder.finding, tab.texts[0]], [null, "b"]);
    assert.match(tab.store.sheet.finder.note, /stopped/i);
  });
}

test("a mended program's pass is not shown beside the old program's output", async () => {
  let tab = new Tab().write({ program: "c wrong" });
  (await search(tab)).end(BUG);
  await tab.reaches("done");
  assert.deepEqual(tab.texts, ["a", "wrong", "c wrong"]);
  assert.equal(tab.write({ program: "c mended" }).store.sheet.finder.finding, null);
  tab = tab.reloaded();
  tab.store.returnToLink({ input: "a", output: "wrong", query: null });
  (await search(tab)).end(PASS);
  await tab.reaches("done");
  assert.deepEqual(tab.texts, ["a", "", "c mended"]);
});

test("a crash opens no proof", async () => {
  const tab = new Tab().write({ program: "c code" });
  (await search(tab)).end({ result: "bug", failure: { input: "a", output: "", needsProof: false } });
  await tab.reaches("done");
  assert.deepEqual([tab.verdicts, tab.store.result.selection], [["A"], null]);
});

test("a chosen language outlasts edits, but not a program in another language", async () => {
  const tab = new Tab().write({ program: "c code" });
  await until(() => tab.store.sheet.finder.language === "c");
  tab.store.chooseLanguage("cpp");
  const languageOf = (program) => tab.write({ program }).store.sheet.finder.language;
  assert.deepEqual(["c more code", "python code"].map(languageOf), ["cpp", "python"]);
});
