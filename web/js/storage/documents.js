// The visitor's documents in localStorage, one entry each. See docs/formats.md.
//
// There is no index, so a start reads only the document that it shows, and two browser tabs cannot disagree on a list.

import { contentsOf, isAttachment, sizeOf } from "../texts.js";
import { documentsIn } from "./drafts.js";
import { codeIn, isPair, toJson } from "./json.js";

/** @typedef {import("../texts.js").Pair} Pair */
/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Version} Version */
/**
 * All that is stored of one document. Fields that this release does not know, here or in `code`, are kept.
 * @typedef {object} DocRecord
 * @property {string} tab the name of the tab that shows it
 * @property {number} changed when it was last stored, in milliseconds
 * @property {Pair} pair
 * @property {Code} code
 * @property {Pair[]} replaced the pairs that Undo brings back, the next one last
 * @property {Pair[]} undone and those that Redo does
 * @property {Version[]} earlier the texts that the other boxes held before, the latest last
 * @property {import("../python/types").Submission[]} [others] the programs of its class
 * @property {string} [classOf] if it shows one program of a class, the id of the document that has the class
 * @property {string} [rowName] and then that program's name
 * @property {string} [title] if the visitor has renamed it
 * @property {boolean} [isFromLink]
 * @property {string[]} [knownBy] the fingerprints of the statements that were pasted into it
 * @property {boolean} [hasRun] whether Run or a search has been started on it
 * @property {import("../state/pastes.js").Pastes} [pastes]
 */
/** @typedef {"full" | "blocked"} Refusal why storage did not take a document */

const VERSION = 2;
const LONGEST_TEXT = 500_000;
/** Characters of one document's history, besides the latest of the visitor's own. A browser stores about five million. */
const LONGEST_HISTORY = 1_000_000;
export const HISTORIES = /** @type {const} */ (["replaced", "undone", "earlier"]);

/** @type {(tab: string) => DocRecord} */
export const blankRecord = (tab) => ({
  tab,
  changed: 0,
  pair: { input: "", output: "" },
  code: { program: "" },
  replaced: [],
  undone: [],
  earlier: [],
});

/** @param {import("../texts.js").Texts} texts */
export const canBeStored = (texts) => contentsOf(texts).every((it) => !isAttachment(it) && it.length <= LONGEST_TEXT);

/**
 * Whether the visitor wrote it. Anything else, such as a sample, can be loaded again.
 * @param {import("../texts.js").Texts} texts
 */
export const isOwn = (texts) => !("origin" in texts && texts.origin);

/** @param {(Pair | Version)[]} steps */
const totalSize = (steps) => steps.flatMap(contentsOf).reduce((sum, content) => sum + sizeOf(content), 0);

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "null");
  } catch {
    return null;
  }
}

export class Documents {
  #storage;
  #prefix;
  /** @type {Map<string, {json: string | null, record: DocRecord | null, version?: number}>} */
  #lastRead = new Map();
  /** @type {Map<string, DocRecord>} earlier problems that are still inside a draft of format 1, for lack of room */
  #unmoved = new Map();

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem" | "key" | "length">} storage it throws where storage is blocked
   * @param {string} path the site's folder, as other sites of the same owner share the storage
   */
  constructor(storage, path) {
    this.#storage = storage;
    this.#prefix = `verdictpad:${path}:`;
  }

  /** @param {"puzzle" | "problem"} kind the tab that was last used, or the document that "Any problem" last showed */
  last(kind) {
    return this.#get(kind);
  }

  /** @type {(kind: "puzzle" | "problem", name: string) => void} */
  setLast(kind, name) {
    this.#set(kind, name);
  }

  /** Every document, by its id. */
  all() {
    this.read("any"); // If it is an old draft, this gives its earlier problems their own entries.
    const start = `${this.#prefix}draft:`;
    const keys = this.#attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at))) ?? [];
    const ids = keys.flatMap((key) => (key?.startsWith(start) ? [key.slice(start.length)] : []));
    const records = [...ids, ...this.#unmoved.keys()].map((id) => /** @type {const} */ ([id, this.read(id)]));
    return /** @type {Map<string, DocRecord>} */ (new Map(records.filter(([, record]) => record)));
  }

  /**
   * Gives the same object until storage changes, and null if there is nothing that this release can read.
   * @param {string} id
   * @returns {DocRecord | null}
   */
  read(id) {
    const json = this.#get(`draft:${id}`);
    if (json === null && id.startsWith("any-")) this.read("any");
    if (json === null && this.#unmoved.has(id)) return this.#unmoved.get(id) ?? null;
    const last = this.#lastRead.get(id);
    if (last?.json === json) return last.record;
    const { version, ...stored } = parsed(json) ?? {};
    let record = null;
    if (version === VERSION && isPair(stored.pair) && stored.code) {
      record = { ...blankRecord(id), ...stored, code: { ...stored.code, ...codeIn(stored.code) } };
    } else if (version === 1 && isPair(stored)) {
      const [[, present], ...earlier] = documentsIn(id, stored);
      record = present;
      for (const entry of earlier) this.#unmoved.set(...entry);
      if (earlier.length && !this.#moveEarlierProblems() && !this.#put(id, present)) return present;
    }
    this.#lastRead.set(id, { json, record, version });
    return record;
  }

  /**
   * If room is short, steps of the history are left out: samples and the like before the visitor's own, and the
   * largest first. `read` then tells what was stored.
   * @param {string} id
   * @param {DocRecord} record
   * @returns {Refusal | null}
   */
  write(id, record) {
    const isUnreadable = !this.read(id);
    const version = this.#lastRead.get(id)?.version ?? 0;
    if (isUnreadable && version >= VERSION) return "blocked"; // A later release wrote it, and will want it whole.
    const unmoved = id === "any" && this.#moveEarlierProblems();
    if (unmoved) return unmoved;
    const history = HISTORIES.flatMap((list) => /** @type {(Pair | Version)[]} */ (record[list])).filter(canBeStored);
    const latestOwn = record.replaced.filter(canBeStored).findLast(isOwn);
    const kept = history.filter((step) => step !== latestOwn);
    kept.sort((a, b) => Number(isOwn(a)) - Number(isOwn(b)) || totalSize([b]) - totalSize([a]));
    while (totalSize(kept) > LONGEST_HISTORY) kept.shift();
    if (latestOwn) kept.push(latestOwn);
    // A sample is not worth storing at the price of the visitor's input that it replaced.
    const fewest = latestOwn && !isOwn(record.pair) ? 1 : 0;
    for (; ; kept.shift()) {
      const lists = HISTORIES.map((list) => [list, record[list].filter((step) => kept.includes(step))]);
      const refusal = this.#put(id, { ...record, ...Object.fromEntries(lists) });
      if (refusal !== "full" || kept.length <= fewest) return refusal;
    }
  }

  /** Gives each earlier problem of the old draft an entry of its own. Until then the draft must not be overwritten. */
  #moveEarlierProblems() {
    for (const [id, record] of this.#unmoved) {
      const refusal = this.#get(`draft:${id}`) === null && this.#put(id, record);
      if (refusal) return refusal;
      this.#unmoved.delete(id);
    }
    return null;
  }

  /** @type {(id: string, record: DocRecord) => Refusal | null} */
  #put(id, record) {
    const json = toJson({ version: VERSION, ...record });
    const refusal = this.#set(`draft:${id}`, json);
    if (!refusal) this.#lastRead.set(id, { json, record });
    return refusal;
  }

  /** @param {string} key */
  #get(key) {
    return this.#attempt((storage) => storage.getItem(this.#prefix + key));
  }

  /** @type {(key: string, value: string) => Refusal | null} */
  #set(key, value) {
    try {
      this.#storage().setItem(this.#prefix + key, value);
      return null;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /**
   * @template T
   * @param {(storage: Pick<Storage, "getItem" | "key" | "length">) => T} read
   */
  #attempt(read) {
    try {
      return read(this.#storage());
    } catch {
      return null;
    }
  }
}
