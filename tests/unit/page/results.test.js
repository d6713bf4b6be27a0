// A result is shown only with the texts that it came from, and jobs do not end each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictsFile } from "../../../web/js/state/exporting.js";
import { openFiles, openTest } from "../../../web/js/state/opening.js";
import { file, ONE, Tab, TWO, until } from "./support.js";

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

test("a set that fails to open takes the last result off the screen, but not its texts", async () => {
  const tab = new Tab();
  await tab.write({ input: "a", output: "A" }).reaches("done");
  await openFiles(tab.store, file("damaged.zip"), "input");
  await until(() => !tab.store.jobs.running.size);
  assert.deepEqual([tab.store.result.solved, tab.said, tab.texts.slice(0, 2)], [null, "damaged", ["a", "A"]]);
  tab.store.solve();
  await until(() => tab.store.result.solved);
});

test("a test's empty output is checked", async () => {
  const tab = new Tab();
  await openFiles(tab.store, file("good.zip"), "input");
  await until(() => tab.store.sheet.tests);
  openTest(tab.store, tab.store.sheet.tests.rows[0]);
  await until(() => tab.verdicts[0] === "A");
  assert.equal(await tab.store.result.subject.output.text(), "");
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

test("a fix and a change of puzzle both split a whole sample, whatever output was there", async () => {
  const tab = new Tab().write({ output: "older", input: "!a=>A" });
  await tab.reaches("error");
  tab.store.applyFix({ place: { line: 1, column: 1, length: 1 }, text: "" });
  await until(() => tab.texts[1] === "A");
  tab.store.edit("input", "b=>B", "typed");
  tab.store.carryTextsTo(TWO);
  await until(() => tab.texts[1] === "B");
  assert.deepEqual([tab.store.puzzle, tab.texts[0]], [TWO, "b"]);
});
