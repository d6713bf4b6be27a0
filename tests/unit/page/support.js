// A store with no browser: storage is a Map, and Python is a stand-in whose replies a test can hold back.

import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { Python } from "../../../web/js/python/python.js";
import { Store } from "../../../web/js/state.js";
import { Documents } from "../../../web/js/storage/documents.js";
import { ANY_PROBLEM } from "../../../web/js/tabs.js";
import { Thread } from "../../../web/js/thread.js";

const PLACE = { line: 1, column: 1, length: 1 };
const row = (number, verdict) => ({ number, place: PLACE, verdict });
const solved = (count) => ({ count, messages: [], wholeSample: null, comparison: null });
const puzzle = (name) => ({
  name,
  title: name,
  sample: `sample of ${name}`,
  example: { solved: solved(1), rows: [row(1, "EXAMPLE")], explanation: { row: row(1, "EXAMPLE") } },
});
export const [ONE, TWO] = ["one", "two"].map(puzzle);

export class FakeStorage extends Map {
  quota = 5_000_000;
  key = (index) => [...this.keys()][index];
  get length() {
    return this.size;
  }
  getItem = (key) => this.get(key) ?? null;
  setItem(key, value) {
    const others = [...this].reduce((sum, [name, text]) => sum + (name === key ? 0 : text.length), 0);
    if (others + value.length > this.quota) throw new DOMException("", "QuotaExceededError");
    this.set(key, value);
  }
}

const problem = (text) => ({ problem: { messages: [{ level: "error", text }], validFor: [], fixes: [] } });
const words = async (file) => (await file.text()).split(/\s+/).filter(Boolean);

/** Each word of an input is a query, whose verdict is that word in capitals. "=>" parts a whole sample. */
const REPLIES = {
  async "results.solve"({ input }) {
    const text = await input.text();
    if (text.includes("!")) return problem("bad input");
    const [before, after] = text.split("=>");
    return {
      value: { ...solved((await words(input)).length), wholeSample: after && { input: before, output: after } },
    };
  },
  "results.rows": async ({ input }, first, last) => ({
    value: (await words(input)).map((word, index) => row(index + 1, word.toUpperCase())).slice(first - 1, last),
  }),
  "results.explain": (_, number, moves) => ({ value: { row: row(number), text: moves.join() } }),
  "results.excerpt": () => ({ value: { start: PLACE, text: "" } }),
  "results.verdicts": async ({ input }) => ({ value: new Blob([(await input.text()).toUpperCase()]) }),
  "results.preview": async (file, name) => ({
    value: { text: await file.text(), isWhole: !name.startsWith("large"), isTestSet: name.endsWith(".zip") },
  }),
  "sets.check": (name, [[path]]) =>
    path.startsWith("damaged")
      ? problem("damaged")
      : { value: { tally: name, rows: [0, 1].map((key) => ({ key, name: "test" })) } },
  "statements.readCopy": async (_plain, html) => ({ value: await html.text() }),
  // A statement's first word is its format, and each word with a "#" is a sample.
  "statements.draft": (statement, given) => {
    const own = (statement.match(/#\w+/g) ?? []).map((input, at) => ({ name: `Sample ${at + 1}`, input, answer: "1" }));
    return { value: { format: statement.split(/\s/)[0] || "guessed", samples: given.length ? given : own, note: "" } };
  },
  "problems.checkFormat": ({ format }) => ({ value: { summary: format, setAside: [] } }),
  "problems.picture": () => ({ value: null }),
  "problems.example": () => ({ value: { statement: "Example", format: "its", program: "c wrong", languages: {} } }),
  "problems.open": () => ({ value: null }),
  "problems.openPackage": () => ({ value: null }),
  "problems.samples": ([[path]]) => ({
    value: {
      samples: [{ name: "Sample 1", input: "#opened", answer: null }],
      leftOut: path.startsWith("large") ? 9 : 0,
    },
  }),
  "sets.open": () => ({ value: { input: new Blob(["a"]), output: new Blob([]) } }),
};

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 20_000) throw new Error(`Never: ${condition}`);
    await pause(1);
  }
}

export class Tab {
  /** Each request that has reached Python. */
  asked = [];
  /** Each Run and search begun, with its request, and an `end` that takes its finding. */
  tasks = [];
  #held = new Map();

  constructor(storage = new FakeStorage(), start = { tab: ONE }) {
    this.storage = storage;
    const launch = async () => {
      await this.#held.get("launch");
      return { thread: new Thread({ addEventListener() {}, terminate() {} }), ask: (...them) => this.#ask(...them) };
    };
    const judge = (task, _python, signal) => new Promise((end) => this.tasks.push({ ...task, signal, end }));
    this.store = new Store(
      { tabs: [ONE, TWO, ANY_PROBLEM], ...start },
      new Python(() => pause(0).then(launch)),
      new Documents(() => storage, "/"),
      {
        languages: async () => ({ recognise: (text) => text.split(" ")[0] }),
        search: async () => ({ judge }),
      },
    );
  }

  async #ask(text, files) {
    const [name, ...args] = JSON.parse(text, (_, value) => files[value?.$file] ?? value);
    this.asked.push({ name, text, args });
    await this.#held.get(name);
    return REPLIES[name](...args);
  }

  /** Holds back the replies to a request, or the "launch", until the function returned is called. */
  hold(name) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    this.#held.set(name, released);
    return release;
  }

  get texts() {
    const { pair, code } = this.store.doc;
    return [pair.input, pair.output, code.program].map(String);
  }

  get verdicts() {
    return this.store.result.rows.map(({ verdict }) => verdict);
  }

  get said() {
    return this.store.sheet.notices.map(({ text }) => text).join(" ");
  }

  /** Pastes, and lets the page store it. */
  write(texts) {
    for (const [box, text] of Object.entries(texts)) this.store.edit(box, text, "pasted", true);
    this.store.sync();
    return this;
  }

  /** Calls an action that runs the program, and resolves when that has reached the runners. */
  async start(action, ...args) {
    const before = this.tasks.length;
    action(this.store, ...args);
    await until(() => this.tasks.length > before);
    return this.tasks.at(-1);
  }

  /** As `start`, and ends the task with a finding. */
  async finish(action, finding) {
    (await this.start(action, "0")).end(finding);
    await this.reaches("done");
    return this;
  }

  /** The input of each step that Undo can take. */
  undoAll() {
    const inputs = [];
    while (this.store.doc.record.replaced.length) {
      this.store.restore("replaced");
      inputs.push(this.texts[0]);
    }
    return inputs;
  }

  reloaded() {
    this.store.sync();
    return new Tab(this.storage, { tab: this.store.tab, id: this.store.doc.id });
  }

  reaches(phase) {
    return until(() => this.store.phase === phase);
  }
}

export const PASS = { result: "pass", shown: null, tests: [] };
export const bug = (shown) => ({
  result: "bug",
  shown: { input: "a", expected: "A", output: "wrong", query: 1, isWhole: true, ...shown },
  tests: [],
});
export const link = (input, output = "", code = undefined) => ({
  id: `link ${input}`,
  pair: { input, output, origin: "link" },
  query: null,
  code,
});

export const file = (name, text = "") => Promise.resolve([[name, new Blob([text])]]);

export const frozen = (name) => readFileSync(new URL(`../../frozen/${name}.txt`, import.meta.url), "utf8").trim();
