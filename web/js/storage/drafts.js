// Each puzzle's texts and their history, in localStorage. See docs/formats.md.

import { contentsOf, isAttachment, sizeOf } from "../texts.js";
import { codeIn, isPair, plain } from "./parts.js";

/** @typedef {import("../texts.js").Part} Part */
/**
 * `replaced` is what Undo brings back and `undone` what Redo does, the next one last.
 * @typedef {object} StoredDraft
 * @property {import("../texts.js").Pair} pair
 * @property {import("../texts.js").Code} code
 * @property {Part[]} replaced
 * @property {Part[]} undone
 */

const VERSION = 1;
const LONGEST_TEXT = 500_000;
/** Characters of history, besides the latest of the visitor's own. All the puzzles share about five million. */
const LONGEST_HISTORY = 1_000_000;

/** @type {StoredDraft} */
export const EMPTY_DRAFT = { pair: { input: "", output: "" }, code: { program: "" }, replaced: [], undone: [] };

/** @param {Part} part */
export const canBeStored = (part) => contentsOf(part).every((it) => !isAttachment(it) && it.length <= LONGEST_TEXT);

/** @param {Part[]} parts */
const totalSize = (parts) => parts.flatMap(contentsOf).reduce((sum, content) => sum + sizeOf(content), 0);

/** @type {(list: unknown) => Part[]} */
const partsIn = (list) =>
  (Array.isArray(list) ? list : []).flatMap((it) =>
    isPair(it) ? [it] : typeof it?.program === "string" ? [codeIn(it)] : [],
  );

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

export class Drafts {
  #storage;
  #prefix;
  /** @type {Map<string, {json: string | null, draft: StoredDraft | null, isLater: boolean}>} */
  #lastRead = new Map();

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage it throws where storage is blocked
   * @param {string} path the site's folder, as other sites of the same owner share the storage
   */
  constructor(storage, path) {
    this.#storage = storage;
    this.#prefix = `verdictpad:${path}:`;
  }

  get lastPuzzle() {
    return this.#get("puzzle");
  }

  set lastPuzzle(name) {
    this.#set("puzzle", name ?? "");
  }

  /**
   * The same object for as long as what is stored is the same; null if there is nothing that this release can read.
   * @param {string} puzzle
   */
  read(puzzle) {
    const json = this.#get(`draft:${puzzle}`);
    const last = this.#lastRead.get(puzzle);
    if (last?.json === json) return last.draft;
    const stored = parsed(json);
    /** @type {StoredDraft | null} */
    let draft = null;
    if (stored?.version === VERSION && isPair(stored)) {
      const { input, output, origin, hasOutput, replaced, undone } = stored;
      draft = {
        pair: { input, output, origin, hasOutput },
        code: codeIn(stored),
        replaced: partsIn(replaced),
        undone: partsIn(undone),
      };
    }
    this.#lastRead.set(puzzle, { json, draft, isLater: stored?.version > VERSION });
    return draft;
  }

  /**
   * Returns whether it was stored. If room is short, parts of the history are left out: borrowed texts before the
   * visitor's own, and the largest first.
   * @param {string} puzzle
   * @param {StoredDraft} draft
   */
  write(puzzle, { pair, code, replaced, undone }) {
    this.read(puzzle);
    if (this.#lastRead.get(puzzle)?.isLater) return false; // The release that wrote it will want it whole.
    const history = [...replaced, ...undone].filter(canBeStored);
    const own = history.filter((part) => !part.origin);
    const largestFirst = (/** @type {Part[]} */ parts) => parts.sort((a, b) => totalSize([b]) - totalSize([a]));
    const borrowed = history.filter((part) => part.origin);
    const kept = [...largestFirst(borrowed), ...largestFirst(own.slice(0, -1)), ...own.slice(-1)];
    while (totalSize(kept.slice(0, -1)) > LONGEST_HISTORY) kept.shift();
    // A link or a sample is not worth storing at the price of the draft that it replaced.
    const fewest = pair.origin && own.length ? 1 : 0;
    const listed = (/** @type {Part[]} */ parts) => parts.filter((part) => kept.includes(part)).map(plain);
    for (;;) {
      const stored = {
        version: VERSION,
        ...plain(code),
        ...plain(pair),
        replaced: listed(replaced),
        undone: listed(undone),
      };
      if (this.#set(`draft:${puzzle}`, JSON.stringify(stored))) return true;
      if (kept.length <= fewest) return false;
      kept.shift();
    }
  }

  /** @param {string} key */
  #get(key) {
    try {
      return this.#storage().getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #set(key, value) {
    try {
      this.#storage().setItem(this.#prefix + key, value);
      return true;
    } catch {
      return false; // Full or blocked.
    }
  }
}
