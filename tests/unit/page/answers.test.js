// Run and "Find my bug": an answer belongs to its texts, and only the last one asked for is on show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictsFile } from "../../../web/js/state/exporting.js";
import { findBug, runProgram } from "../../../web/js/state/judging.js";
import { openFiles } from "../../../web/js/state/opening.js";
import { bug, file, ONE, PASS, Tab, TWO, until } from "./support.js";

/** The output that the verdicts are compared with; null if there is none. */
const compared = async ({ store }) => (await store.result.subject.output?.text()) ?? null;

test("a search goes on through Solve, Download and a second click", async () => {
  const tab = new Tab().write({ input: "a", program: "c code" });
  const running = await tab.start(findBug, "0");
  tab.store.solve();
  await verdictsFile(tab.store);
  findBug(tab.store, "0");
  running.end(PASS);
  await tab.reaches("done");
  assert.deepEqual([tab.store.answers.search.finding, tab.tasks.length], [PASS, 1]);
});

test("a search starts over if Python's worker has to be replaced under it", async () => {
  const tab = new Tab().write({ program: "c code" });
  await tab.reaches("ready");
  await tab.start(findBug, "0");
  tab.hold("results.solve");
  tab.write({ input: "endless" });
  await until(() => tab.asked.length);
  tab.write({ input: "" });
  await until(() => tab.tasks.length === 2);
  assert.deepEqual(
    tab.tasks.map(({ signal }) => signal.aborted),
    [true, false],
  );
});

const INTERRUPTIONS = {
  "an edit": (store) => store.edit("program", "c mended", "typed"),
  "another language": (store) => store.chooseLanguage("program", "python"),
  "another puzzle": (store) => [TWO, ONE].map((puzzle) => store.choose(puzzle)),
  Stop: (store) => store.stop(),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  for (const [task, action] of Object.entries({ search: findBug, run: runProgram })) {
    test(`${name} ends a ${task} with a note, and its finding is never shown`, async () => {
      const tab = new Tab().write({ program: "c code" });
      const running = await tab.start(action, "0");
      interrupt(tab.store);
      assert.match(tab.store.answers.current.note, /stopped/i);
      running.end(bug());
      await tab.write({ input: "b" }).reaches("done");
      assert.deepEqual([tab.store.answers[task]?.finding ?? null, tab.texts[0]], [null, "b"]);
    });
  }
}

test("Run changes no box, and its output is what the verdicts are compared with until a box changes", async () => {
  const tab = await new Tab().write({ input: "a", output: "mine", program: "c code" }).finish(runProgram, bug());
  assert.deepEqual([tab.texts, await compared(tab)], [["a", "mine", "c code"], "wrong"]);
  tab.write({ input: "b" });
  assert.deepEqual([tab.store.answers.run, await compared(tab)], [null, "mine"]);
});

test("Run with an empty Input shows the verdicts of the sample, and leaves Input empty", async () => {
  const tab = await new Tab().write({ program: "c code" }).finish(runProgram, bug({ input: "the sample" }));
  assert.deepEqual(
    [tab.tasks[0].request, tab.texts[0], tab.verdicts],
    [["judging.run", null, null], "", ["THE", "SAMPLE"]],
  );
});

test("Run takes the open set, whose results outlast a change of Input but not of the set", async () => {
  const tab = new Tab().write({ input: "a", output: "A", program: "c code" });
  await openFiles(tab.store, file("good.zip"), "input");
  await until(() => tab.store.sheet.tests);
  assert.deepEqual([tab.store.answers.question, await compared(tab)], ["tests", null]);
  await tab.finish(runProgram, PASS);
  assert.deepEqual(
    [tab.tasks[0].request[0], tab.write({ input: "b" }).store.answers.run.finding],
    ["judging.runSet", PASS],
  );
  await openFiles(tab.store, file("other.zip"), "input");
  assert.equal(tab.store.answers.run, null);
});

test("only the last question is answered on screen, and a pass is never beside another output", async () => {
  const tab = await new Tab().write({ input: "a", output: "mine", program: "c code" }).finish(findBug, PASS);
  const { answers } = tab.store;
  assert.deepEqual([answers.question, await compared(tab), tab.texts[1]], ["search", null, "mine"]);
  await tab.finish(runProgram, bug());
  assert.equal(answers.question, "run");
  tab.store.solve();
  assert.deepEqual([answers.question, await compared(tab), answers.search.finding], ["solve", "mine", PASS]);
});

for (const change of [{ program: "c mended" }, { input: "b" }]) {
  test(`a printed output goes when its ${Object.keys(change)} changes, even after a reload`, async () => {
    const tab = await new Tab().write({ program: "c wrong" }).finish(findBug, bug({ output: "" }));
    assert.equal(await compared(tab), "");
    await tab.finish(findBug, bug());
    assert.deepEqual(tab.texts, ["a", "wrong", "c wrong"]);
    assert.equal(await compared(tab.reloaded().write(change)), null);
  });
}

test("that a program printed nothing is forgotten after the mend, even on the visitor's own input", async () => {
  const tab = await new Tab().write({ input: "a", program: "c wrong" }).finish(findBug, bug({ output: "" }));
  assert.deepEqual([await compared(tab), await compared(tab.write({ program: "c mended" }))], ["", null]);
});

test("Undo does not bring back what an earlier program printed", async () => {
  const tab = await new Tab().write({ program: "c wrong" }).finish(findBug, bug());
  tab.store.loadSample();
  tab.write({ program: "c mended" }).store.restore("replaced");
  assert.deepEqual(tab.texts, ["a", "", "c mended"]);
});

test("a search is given Input and the last failing input to try first", async () => {
  const tab = await new Tab().write({ program: "c wrong" }).finish(findBug, bug());
  const { request } = await tab.write({ input: "own", program: "c mended" }).start(findBug, "7");
  assert.deepEqual([request[0], request[1].seed, request[1].own], ["judging.find", "7", ["own", "a"]]);
});

test("a crash opens no proof", async () => {
  const tab = await new Tab().write({ program: "c code" }).finish(findBug, bug({ output: "", query: null }));
  assert.deepEqual([tab.verdicts, tab.store.result.selection], [["A"], null]);
});

test("a chosen language outlasts edits and a reload, but not a program in another language", async () => {
  let tab = new Tab().write({ program: "c code" });
  tab.store.chooseLanguage("program", "cpp");
  tab = tab.reloaded();
  const { languages } = tab.store;
  await until(() => languages.catalogue);
  const languageOf = (program) => languages.of(tab.write({ program }).store.doc.code, "program");
  assert.deepEqual(["c more code", "python code"].map(languageOf), ["cpp", "python"]);
});
