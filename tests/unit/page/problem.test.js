// The "Any problem" tab: drafting, samples and kept tests, and that no problem is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findBug, runProgram } from "../../../web/js/state/judging.js";
import { entries, openEntry, remove, rename } from "../../../web/js/state/list.js";
import { openFiles } from "../../../web/js/state/opening.js";
import { problemOf } from "../../../web/js/state/problem.js";
import { loadTest } from "../../../web/js/state/samples.js";
import { decodeLink, encodeLink } from "../../../web/js/storage/link.js";
import { ANY_PROBLEM } from "../../../web/js/tabs.js";
import { bug, file, PASS, Tab, until } from "./support.js";

const titles = (store) =>
  entries(store)
    .map(({ title }) => title)
    .sort();
const entry = (store, title) => entries(store).find((each) => each.title === title);
const inputs = (tests = []) => tests.map(({ input }) => input);

function open(storage) {
  const tab = new Tab(storage);
  tab.store.choose(ANY_PROBLEM);
  const problem = problemOf(tab.store);
  const settled = () => until(() => !tab.store.jobs.running.size);
  const paste = (statement) => {
    problem.editStatement(statement, "pasted", true);
    return settled();
  };
  return { tab, store: tab.store, problem, paste, settled };
}

test("a pasted statement brings its samples and a format, and a search that is asked for at once waits for them", async () => {
  const { tab, problem } = open();
  tab.write({ program: "c code", trusted: "python code" });
  problem.editStatement("first #a #b", "pasted");
  const task = await tab.start(findBug, "0");
  assert.deepEqual([task.problem.format, inputs(task.problem.samples)], ["first", ["#a", "#b"]]);
  assert.deepEqual(
    task.programs.map(({ box, language }) => `${box} ${language}`),
    ["program c", "trusted python"],
  );
});

test("an edited format is overwritten only when asked, and stays with its problem", async () => {
  const { tab, store, problem, paste } = open();
  await paste("first #a");
  tab.write({ format: "mine" });
  await paste("first #a #b");
  assert.deepEqual([problem.code.format, problem.drafting.heldBack], ["mine", "first"]);
  await paste("second #c");
  assert.equal(problem.code.format, "second");
  await paste("first #a");
  await problem.draftFormat();
  assert.deepEqual([problem.code.format, store.doc.earlier("format")[0].text], ["first", "mine"]);
});

test("programs pasted before their statement go with it, and the last problem is as it last ran", async () => {
  const first = open();
  await first.paste("first #a");
  first.tab.write({ program: "c one", trusted: "python one" });
  await first.tab.finish(findBug, bug({ query: null }));
  const { code, pair } = first.store.doc;
  first.tab.write({ program: "c two", trusted: "python two", generator: "python makes two" });
  const { tab, store, problem, paste } = open(first.tab.storage);
  await paste("second #b");
  assert.deepEqual(
    [tab.texts, problem.code.generator, store.doc.record.earlier],
    [["", "", "c two"], "python makes two", []],
  );
  await paste(" first\r\n#a");
  const { program, trusted, generator, kept } = problem.code;
  assert.deepEqual([program, trusted, generator, kept], [code.program, code.trusted, "", code.kept]);
  assert.deepEqual([tab.texts[1], store.doc.earlier("program")], [pair.output, []]);
});

for (const isEmptiedFirst of [false, true]) {
  test(`a problem that never ran keeps its programs${isEmptiedFirst ? ", and a deleted statement" : ""}`, async () => {
    const { tab, paste, problem } = open();
    await paste("first #a");
    tab.write({ program: "c one", checker: "python one" });
    if (isEmptiedFirst) await paste("");
    await paste("second #b");
    tab.write({ program: "c two" });
    assert.deepEqual([inputs(problem.code.samples), problem.code.checker], [["#b"], undefined]);
    const { store } = open(tab.storage);
    for (const texts of [
      ["first #a", "c one"],
      ["second #b", "c two"],
    ]) {
      openEntry(store, entry(store, texts[0]));
      assert.deepEqual([store.doc.code.statement, store.doc.code.program], texts);
    }
  });
}

test("an easy and a hard version are two problems", async () => {
  const { store, paste } = open();
  for (const limit of [100, 1000, 100]) await paste(`Title\n${"the same long story ".repeat(99)} n <= ${limit}`);
  assert.deepEqual([titles(store), store.doc.code.statement.slice(-4)], [["Title", "Title"], " 100"]);
});

test("copies that differ only in formulas, which their plain text lacks, are two problems", async () => {
  const { store, problem, paste } = open();
  await paste("Title n <=");
  for (const limit of [100, 1000, 100]) await paste(await problem.readCopy("Title n <=", `Title\n$n$ <= ${limit}$`));
  assert.deepEqual([entries(store).length, store.doc.code.statement.slice(-5)], [2, " 100$"]);
});

test("a problem is renamed, and deleted in every browser tab until that is undone", async () => {
  const { tab, store, paste } = open();
  await paste("first #a");
  await tab.write({ program: "c one", input: "in" }).finish(runProgram, PASS);
  rename(store, entry(store, "first #a"), "Mine");
  const other = open(tab.storage);
  const undo = remove(store, entry(store, "Mine"));
  other.store.sync();
  assert.deepEqual([titles(store), titles(other.store), other.tab.texts], [[], [], ["", "", ""]]);
  assert.ok(![...tab.storage.values()].join().includes("c one"));
  undo();
  assert.deepEqual([titles(other.store), tab.texts], [["Mine"], ["in", "", "c one"]]);
});

test("full storage is said, costs no other problem anything, and a delete makes room", async () => {
  const { tab, store, paste } = open();
  await paste(`first ${"long ".repeat(999)}`);
  tab.storage.quota = [...tab.storage.values()].join("").length + 50;
  await paste("second #b");
  assert.deepEqual(
    [store.doc.unsaved.cause, entries(store).length, entries(open(tab.storage).store).length],
    ["full", 2, 1],
  );
  remove(
    store,
    entries(store).find(({ title }) => title.startsWith("first")),
  );
  assert.deepEqual([store.sync(), titles(open(tab.storage).store)], [true, ["second #b"]]);
});

test("a start reads one problem, however many there are", () => {
  const { tab, store } = open();
  for (let number = 0; number < 500; number++) store.create({ code: { program: "", statement: `Problem ${number}` } });
  const [{ getItem }, read] = [tab.storage, new Set()];
  tab.storage.getItem = (key) => getItem(key) && read.add(key) && getItem(key);
  const later = new Tab(tab.storage, { tab: ANY_PROBLEM }).store;
  assert.deepEqual([later.doc.code.statement, read.size, entries(later).length], ["Problem 499", 2, 500]);
});

test("more of the same statement adds its samples, and keeps the rest", async () => {
  const { tab, paste, problem } = open();
  await paste("first #a");
  tab.write({ checker: "python one" });
  await paste("first #a #b");
  assert.deepEqual([inputs(problem.code.samples), problem.code.checker], [["#a", "#b"], "python one"]);
});

test("a sample is added, edited and removed through the boxes, and a sample alone gives a format", async () => {
  const { tab, store, problem, settled } = open();
  tab.write({ input: "1", output: "one" });
  problem.addSample();
  await settled();
  assert.equal(problem.code.format, "guessed");
  tab.write({ input: "" });
  loadTest(store, problem.code.samples[0]);
  assert.equal(problem.opened, problem.code.samples[0]);
  tab.write({ input: "2", output: "" });
  problem.saveOpened();
  assert.deepEqual(problem.code.samples, [{ name: "Sample 1", input: "2", answer: null }]);
  problem.removeOpened();
  assert.deepEqual([problem.code.samples, tab.texts[0], tab.undoAll().slice(0, 2)], [[], "", ["2", "1"]]);
});

test("a set of tests joins the samples, and stays open for Run if it is too large", async () => {
  const { tab, store, problem, paste, settled } = open();
  await paste("first #a");
  await openFiles(store, file("small.zip"), "input");
  await settled();
  assert.deepEqual([problem.code.samples.map(({ name }) => name), store.sheet.tests], [["Sample 1", "Sample 2"], null]);
  await openFiles(store, file("large.zip"), "statement");
  assert.equal((await tab.write({ program: "c code" }).start(runProgram)).request[0], "judging.runSet");
});

test("a failure is kept once, as a test and not a sample, and its expected output belongs to the trusted program", async () => {
  const { tab, store, problem } = open();
  tab.write({ program: "c wrong", trusted: "python one" });
  for (const _ of [1, 2]) await tab.finish(findBug, bug({ query: null }));
  assert.deepEqual([store.answers.current.finding.result, tab.texts], ["bug", ["a", "A", "c wrong"]]);
  assert.deepEqual([inputs(problem.code.kept), problem.code.samples], [["a"], undefined]);
  assert.equal(tab.write({ program: "c mended" }).texts[1], "A");
  assert.equal(tab.write({ trusted: "python two" }).texts[1], "");
  const task = await open(tab.storage).tab.start(runProgram);
  assert.deepEqual(task.problem.kept, [{ name: "Found earlier 1", input: "a", answer: null }]);
  tab.write({ generator: "python new" });
  assert.deepEqual(problem.code.kept, []);
});

test("a check is never shown beside another format", async () => {
  const { tab, problem } = open();
  tab.write({ format: "one" });
  await until(() => problem.check);
  tab.write({ format: "two" });
  assert.equal(problem.check, null);
  await until(() => problem.check?.summary === "two");
});

test("the example is searched at a click, and its format gives way to the next problem's", async () => {
  const { tab, problem, paste } = open();
  await until(() => problem.example);
  assert.equal((await tab.start(() => problem.tryExample())).programs[0].program, "c wrong");
  await paste("mine #a");
  assert.equal(problem.code.format, "mine");
});

test("a stranger's link cannot put anything but text in the boxes", async () => {
  const code = {
    program: "",
    languages: { program: 1, other: "c" },
    samples: [null, { name: "a", input: 1 }],
    kept: "x",
  };
  const shared = await decodeLink(await encodeLink("any", { pair: { input: "", output: "" }, query: null, code }));
  assert.deepEqual(shared.code, { program: "", languages: {}, samples: [] });
});
