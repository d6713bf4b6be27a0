// Seeded sequences of pastes, edits, links, reloads and Undo in two browser tabs, against a model of whose each text is.
// After every step, no text that the visitor gave is out of reach, and none is in another problem.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { textsIn } from "../../../web/js/state/doc.js";
import { runProgram } from "../../../web/js/state/judging.js";
import { openLink } from "../../../web/js/state/links.js";
import { entries, openEntry, remove } from "../../../web/js/state/list.js";
import { problemOf } from "../../../web/js/state/problem.js";
import { ANY_PROBLEM } from "../../../web/js/tabs.js";
import { contentsOf } from "../../../web/js/texts.js";
import { FakeStorage, link, ONE, Tab } from "./support.js";

/** The first two are an easy and a hard version. */
const STATEMENTS = ["10", "100", "other"].map((limit) => `Title\n${"a story ".repeat(30)}n <= ${limit} #sample`);
const LINKS = [ONE, ANY_PROBLEM].map((tab, n) => [tab, link(`linked ${n}`, "", { program: `linked program ${n}` })]);
const PROGRAM_BOXES = ["program", "trusted", "checker"];

/** Every text given is a new word, such as "<7>". */
const wordsIn = (record) => textsIn(record).flatMap(contentsOf).join().match(/<\d+>/g) ?? [];

class World {
  storage = new FakeStorage();
  tabs = [0, 1].map(() => new Tab(this.storage, { tab: ANY_PROBLEM }));
  /** The id of the document that each word belongs to. */
  owners = new Map();
  /** The id of the document that has each statement. */
  problems = new Map();
  #count = 0;

  word(id) {
    const word = `<${this.#count++}>`;
    this.owners.set(word, id);
    return word;
  }

  /** Presses Run, which makes the programs the problem's own. */
  run({ store }) {
    store.sync();
    runProgram(store);
    store.stop();
  }

  /** Pastes some programs, and then a statement. */
  pasteProblem(tab, number, boxes) {
    const { store } = tab;
    this.run(tab);
    const left = store.doc.id;
    const before = { ...store.doc.code };
    const words = boxes.map((box) => [box, this.word()]);
    tab.write(Object.fromEntries(words));
    problemOf(store).pasteStatement(STATEMENTS[number]);
    store.stop();
    const { id, code } = store.doc;
    const hadStatement = [...this.problems.values()].includes(left);
    if (this.problems.has(number)) assert.equal(id, this.problems.get(number));
    else assert.ok(hadStatement ? ![...this.problems.values(), ...this.owners.values()].includes(id) : id === left);
    this.problems.set(number, id);
    for (const [box, word] of words) {
      this.owners.set(word, id);
      assert.equal(code[box], word);
      if (id !== left) assert.equal(store.records().get(left).code[box] ?? "", before[box] ?? "");
    }
  }

  /** What a visitor would find who came now, and opened every document. */
  check() {
    const { store } = new Tab(this.storage);
    const reachable = [[ONE.name, store.doc.record], ...entries(store).map(({ id, record }) => [id, record])];
    const found = reachable.flatMap(([id, record]) => wordsIn(record).map((word) => `${word} in ${id}`));
    assert.deepEqual(new Set(found), new Set([...this.owners].map(([word, id]) => `${word} in ${id}`)));
    assert.ok(reachable.filter(([, record]) => record.isFromLink).length <= LINKS.length);
  }
}

const step = (name, run, ...values) =>
  fc.tuple(fc.nat(1), ...values).map(([at, ...rest]) => ({
    toString: () => `tab ${at}: ${name} ${rest.join(" ")}`,
    run: (world) => run(world, world.tabs[at], ...rest, at),
  }));
const oneOf = (values) => fc.constantFrom(...values);
const boxOn = ({ puzzle }, box) => (puzzle ? "program" : box);
const pick = (store, number) => entries(store)[number % entries(store).length];

const STEPS = [
  step(
    "paste a problem",
    (world, tab, ...what) => tab.store.puzzle || world.pasteProblem(tab, ...what),
    fc.nat(2),
    fc.subarray(PROGRAM_BOXES),
  ),
  step(
    "paste and run",
    (world, tab, box) => world.run(tab.write({ [boxOn(tab.store, box)]: world.word(tab.store.doc.id) })),
    oneOf([...PROGRAM_BOXES, "format"]),
  ),
  // The tab may not have heard of the other's changes, so this also makes conflicts.
  step(
    "type",
    (world, { store }, wanted) => {
      const box = wanted === "input" ? wanted : boxOn(store, wanted);
      const text = box === "input" ? store.doc.pair.input : (store.doc.code[box] ?? "");
      store.edit(box, `${text} ${world.word(store.doc.id)}`, "typed");
      store.sync();
    },
    oneOf(["input", "program", "format"]),
  ),
  step("delete the statement", (_, { store }) => store.puzzle || problemOf(store).editStatement("", "typed", true)),
  step("load an example", (_, { store }, number) => store.loadFromLesson(`example ${number}`, ""), fc.nat(20)),
  step("undo or redo", (_, { store }, list) => store.restore(list), oneOf(["replaced", "undone"])),
  step(
    "take an earlier program",
    (_, { store }) => store.sync() && store.restoreVersions(store.doc.earlier("program").slice(-1)),
  ),
  step("open a link", (_, { store }, number) => openLink(store, ...LINKS[number]), fc.nat(1)),
  step("choose a tab", (_, { store }, isPuzzle) => store.choose(isPuzzle ? ONE : ANY_PROBLEM), fc.boolean()),
  step("start a new problem", (_, { store }) => store.create({})),
  step("open from the list", (_, { store }, n) => pick(store, n) && openEntry(store, pick(store, n)), fc.nat(9)),
  step("delete, and undo it", (_, { store }, n) => pick(store, n) && remove(store, pick(store, n))(), fc.nat(9)),
  step("hear of the other tab", (_, { store }) => store.sync()),
  step("reload", (world, tab, at) => world.tabs.splice(at, 1, tab.reloaded())),
];

test("no text is ever out of reach, or in another problem", () => {
  const property = fc.property(
    fc.array(fc.oneof(STEPS[0], STEPS[0], ...STEPS), { maxLength: 40, size: "max" }),
    (steps) => {
      const world = new World();
      for (const each of steps) {
        each.run(world);
        world.check();
      }
    },
  );
  fc.assert(property, { seed: 27, numRuns: Number(process.env.VERDICTPAD_RUNS ?? 100), includeErrorInReport: true });
});
