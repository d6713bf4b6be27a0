// The "Any problem" tab: drafting, samples and kept tests, and that no problem is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ANY_PROBLEM } from "../../../web/js/state/any-problem.js";
import { findBug, runProgram } from "../../../web/js/state/judging.js";
import { openFiles } from "../../../web/js/state/opening.js";
import { problemOf } from "../../../web/js/state/problem.js";
import { loadTest } from "../../../web/js/state/samples.js";
import { decodeLink, encodeLink } from "../../../web/js/storage/link.js";
import { bug, FakeStorage, file, Tab, until } from "./support.js";

const frozen = (name) => readFileSync(new URL(`../../frozen/${name}`, import.meta.url), "utf8").trim();
const inputs = (tests = []) => tests.map(({ input }) => input);

function open(storage) {
  const tab = new Tab(storage);
  tab.store.choose(ANY_PROBLEM);
  const problem = problemOf(tab.store);
  const settled = () => until(() => !tab.store.jobs.running.size);
  const paste = (statement) => {
    problem.editStatement(statement, "pasted");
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

test("an edited format is overwritten only when asked, and can then be undone", async () => {
  const { tab, store, problem, paste } = open();
  await paste("first #a");
  tab.write({ format: "mine" });
  for (const statement of ["first #a #b", "second #c"]) {
    await paste(statement);
    assert.deepEqual([problem.code.format, problem.drafting.heldBack], ["mine", statement.split(" ")[0]]);
  }
  await problem.draftFormat();
  assert.equal(problem.code.format, "second");
  store.restore("replaced");
  assert.equal(problem.code.format, "mine");
});

for (const isEmptiedFirst of [false, true]) {
  test(`the next problem does not lose the last${isEmptiedFirst ? ", if the box is emptied first" : ""}`, async () => {
    const { tab, paste, problem } = open();
    await paste("first #a");
    tab.write({ program: "c one", checker: "python one" });
    if (isEmptiedFirst) await paste("");
    await paste("second #b");
    tab.write({ program: "c two" });
    assert.deepEqual(
      [problem.code.format, inputs(problem.code.samples), problem.code.checker],
      ["second", ["#b"], undefined],
    );
    const later = open(tab.storage).problem;
    for (const [title, program] of [
      ["first #a", "c one"],
      ["second #b", "c two"],
    ]) {
      later.goBackTo(later.earlier.find((each) => each.title === title).code);
      assert.deepEqual([later.code.statement, later.code.program], [title, program]);
    }
  });
}

test("problems that start and end alike are told apart", async () => {
  const { paste, problem } = open();
  const page = (story) => `Time limit: 2 s\n${"a judge's menu ".repeat(9)} ${story} ${"its footer ".repeat(9)}`;
  for (const name of ["a", "b", "c"])
    await paste(page(`the story of ${name} is long, ${name} and ${name}, #${name} ends`));
  const codes = [problem.code, ...problem.earlier.map(({ code }) => code)];
  assert.deepEqual(
    codes.map(({ samples }) => inputs(samples)),
    [["#c"], ["#b"], ["#a"]],
  );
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
  assert.deepEqual([problem.code.samples, tab.texts[0]], [[], ""]);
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

test("a released problem opens whole, from a draft and from a link", async () => {
  const stored = frozen("draft-1-problem.txt");
  const { pair, code, replaced, undone } = open(new FakeStorage([["verdictpad:/:draft:any", stored]])).store.draft;
  assert.deepEqual({ version: 1, ...pair, ...code, replaced, undone }, JSON.parse(stored));
  const shared = await decodeLink(frozen("link-2-problem.txt"));
  assert.deepEqual(shared, { pair, code, query: null });
  assert.deepEqual(await decodeLink(await encodeLink("any", shared)), shared);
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
