// One document: a problem, a link, or the visitor's own work on a puzzle. It holds all the texts and their history, and
// keeps them in step with storage, which other browser tabs write to as well. It never writes into another document.
//
// Syncing is a three-way merge, done for each field by itself. Say that this tab and storage last agreed on A:
//
//   here   storage   then
//   A      B         B is shown here
//   C      A         C is stored
//   C      B         C is stored, and B joins the history

import { blankRecord, canBeStored, HISTORIES, isOwn } from "../storage/documents.js";
import { toJson } from "../storage/json.js";
import { hasSolver } from "../tabs.js";
import {
  CODE_BOXES,
  contentsOf,
  isAttachment,
  isBlank,
  isEmpty,
  isPrinted,
  isSameContent,
  isSamePair,
  versionOf,
} from "../texts.js";
import { withoutStaleTests } from "./samples.js";

/** @typedef {import("../texts.js").Pair} Pair */
/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").Version} Version */
/** @typedef {import("../storage/documents.js").DocRecord} DocRecord */

/** The visitor's pairs are counted apart from the others, so that loading many samples cannot push them out. */
const MOST_PAIRS = { own: 50, others: 10 };
const MOST_VERSIONS = 10;

export class Doc {
  /** @type {DocRecord} as it stands in this browser tab */
  record;
  /**
   * Set while a reload would lose text.
   * @type {{cause: "size" | "file" | import("../storage/documents.js").Refusal, isInHistory: boolean} | null}
   */
  unsaved = null;
  #documents;
  #bundled;
  /** @type {DocRecord | null} what storage gave at the last sync */
  #read = null;
  /** The same, with the bundled texts filled in. */
  #stored;
  /** The pair that this tab last read or stored. It lags behind `#stored` while the present pair is too long to store. */
  #agreedPair;
  #isChanged = false;

  /**
   * @param {string} id
   * @param {import("../tabs.js").Tab} tab
   * @param {import("../storage/documents.js").Documents} documents
   */
  constructor(id, tab, documents) {
    this.id = id;
    this.tab = tab;
    this.#documents = documents;
    this.#bundled = ("bundled" in tab && tab.bundled) || {};
    this.record = this.#stored = this.#withBundled(blankRecord(tab.name));
    this.#agreedPair = this.pair;
    this.sync();
  }

  get pair() {
    return this.record.pair;
  }

  get code() {
    return this.record.code;
  }

  /**
   * The texts that a box held before, the latest last.
   * @param {import("../texts.js").CodeBox} box
   */
  earlier(box) {
    return this.record.earlier.filter((each) => each.box === box && !isSameContent(each.text, this.code[box] ?? ""));
  }

  /**
   * Sets fields as they are given, with no history. The next `sync` stores them.
   * @param {Partial<DocRecord>} fields
   */
  set(fields) {
    this.record = { ...this.record, ...fields };
    this.#isChanged = true;
  }

  /**
   * As `set`, and drops the outputs and tests that came from a program which has now changed.
   * @param {Code} code
   */
  editCode(code) {
    const printer = hasSolver(this.tab) ? "program" : "trusted";
    if (!isSameContent(code[printer] ?? "", this.code[printer] ?? "")) {
      const { pair, replaced, undone } = this.record;
      this.set({ pair: unprinted(pair), replaced: replaced.map(unprinted), undone: undone.map(unprinted) });
    }
    this.set({ code: withoutStaleTests(this.code, code) });
  }

  /**
   * Overwrites boxes, and keeps the text of each as an earlier version. Returns the code as it was.
   * @param {(code: Code) => Code} change is given the code as it stands after catching up with other tabs
   */
  replaceCode(change) {
    this.sync();
    const before = this.code;
    this.editCode(change(before));
    this.#keepVersions(before, changedBoxes(before, this.code));
    this.sync();
    return before;
  }

  /**
   * Overwrites the pair, and keeps it for Undo. Returns the pair as it was.
   * @param {(pair: Pair) => Pair} change
   */
  replacePair(change) {
    this.sync();
    const { pair: before, replaced, undone } = this.record;
    const pair = change(before);
    // The same texts stay the visitor's own, unless a program printed them: then they must go when it changes.
    const isSame = isSamePair(before, pair) && (isPrinted(before) || !isPrinted(pair));
    if (isSame) this.set({ pair: { ...pair, origin: before.origin } });
    // An editor would drop the Redo list here. It may hold text that the visitor typed, so it joins the Undo list.
    else this.set({ pair, replaced: [...undone, before].reduce(withPair, replaced), undone: [] });
    this.sync();
    return before;
  }

  /** @param {Pair} pair for Undo to bring back */
  keepPair(pair) {
    this.set({ replaced: withPair(this.record.replaced, pair) });
  }

  /**
   * Brings back a pair from one list, and puts the present pair on the other.
   * @param {"replaced" | "undone"} from Undo takes from the first, and Redo from the second
   * @param {Pair} [wanted] if not the last
   */
  restorePair(from, wanted) {
    this.sync();
    const to = from === "replaced" ? "undone" : "replaced";
    const others = this.record[from].filter((each) => !isSamePair(each, this.pair));
    const pair = wanted ?? others.at(-1);
    this.set({ [from]: others.filter((each) => !(pair && isSamePair(each, pair))) });
    if (pair) this.set({ pair, [to]: withPair(this.record[to], this.pair) });
    this.sync();
  }

  /** Reads what other tabs have changed, and stores what this one has. */
  sync() {
    const read = this.#documents.read(this.id);
    if (read && read !== this.#read) this.#follow(this.#withBundled(read));
    if (!read && this.#read) this.#isChanged = true; // Storage was cleared, but the boxes still have their texts.
    this.#read = read;
    if (this.#isChanged) this.unsaved = this.#whatIsUnsaved(this.#store() ?? "full");
  }

  /**
   * A bundled problem's own texts are neither stored nor shared, so that everyone gets the site's later corrections.
   * @param {Code} code
   */
  withoutBundled(code) {
    const bundled = /** @type {Record<string, unknown>} */ (this.#bundled);
    return /** @type {Code} */ (
      Object.fromEntries(Object.entries(code).filter(([field, value]) => value !== bundled[field]))
    );
  }

  /** @param {DocRecord} record */
  #withBundled(record) {
    return { ...record, code: { ...this.#bundled, ...record.code } };
  }

  /** @type {(code: Code, boxes: import("../texts.js").CodeBox[]) => void} */
  #keepVersions(code, boxes) {
    // A format that is still as it was drafted can be drafted again.
    const wanted = boxes.filter((box) => box !== "format" || !isSameContent(code.format ?? "", code.drafted ?? ""));
    const earlier = wanted.map((box) => versionOf(code, box)).reduce(withEarlier, this.record.earlier);
    if (earlier !== this.record.earlier) this.set({ earlier });
  }

  /** @param {DocRecord} theirs */
  #follow(theirs) {
    const [base, ours] = [this.#stored, this.record];
    /** @type {<Step>(base: Step[], ours: Step[], theirs: Step[]) => Step[]} adds our steps that were never stored */
    const joined = (base, ours, theirs) => [...theirs, ...ours.filter((step) => !base.includes(step))];
    const takesPair = isSamePair(ours.pair, this.#agreedPair) && toJson(ours.pair) !== toJson(theirs.pair);
    if (takesPair) this.#agreedPair = theirs.pair;
    this.record = {
      ...merged(base, ours, theirs),
      pair: takesPair ? theirs.pair : ours.pair,
      code: merged(base.code, ours.code, theirs.code),
      replaced: joined(base.replaced, ours.replaced, theirs.replaced),
      undone: joined(base.undone, ours.undone, theirs.undone),
      earlier: joined(base.earlier, ours.earlier, theirs.earlier),
    };
    this.#stored = theirs;
    const overruled = changedBoxes(theirs.code, this.code);
    this.#keepVersions(
      theirs.code,
      changedBoxes(base.code, theirs.code).filter((box) => overruled.includes(box)),
    );
  }

  /** A pair or a code that is too long is left out, and the last one that fitted stays in storage. */
  #store() {
    const [pair, code] = [canBeStored(this.pair) && this.pair, canBeStored(this.code) && this.code];
    const theirs = this.#stored.pair;
    if (pair && !isSamePair(theirs, this.#agreedPair) && !isSamePair(theirs, pair)) this.keepPair(theirs);
    this.set({ changed: Date.now() });
    const record = { ...this.record, pair: pair || theirs, code: this.withoutBundled(code || this.#stored.code) };
    const refusal = this.#documents.write(this.id, record);
    if (refusal) return refusal;
    this.#read = this.#documents.read(this.id);
    this.#stored = this.#withBundled(this.#read ?? record);
    this.#agreedPair = pair || this.#agreedPair;
    this.#isChanged = false;
  }

  /**
   * @param {import("../storage/documents.js").Refusal} refusal the cause, for a text that is not too long
   * @returns {Doc["unsaved"]}
   */
  #whatIsUnsaved(refusal) {
    const stored = textsIn(this.#stored).flatMap(contentsOf);
    /** @param {import("../texts.js").Content} content an attached file is safe, as it is still on the visitor's disk */
    const isSafe = (content) =>
      isAttachment(content) || isBlank(content) || stored.some((each) => isSameContent(each, content));
    const lost = textsIn(this.record).find(
      (each) => (isOwn(each) || (each === this.pair && each.origin === "file")) && !contentsOf(each).every(isSafe),
    );
    if (!lost) return null;
    const cause = canBeStored(lost) ? refusal : contentsOf(lost).some(isAttachment) ? "file" : "size";
    return { cause, isInHistory: HISTORIES.some((list) => this.record[list].some((step) => step === lost)) };
  }
}

/** @param {DocRecord} record */
export const textsIn = (record) => [
  record.pair,
  record.code,
  ...(record.others ?? []),
  ...HISTORIES.flatMap((list) => [...record[list]]),
];

/** @type {(before: Code, after: Code) => import("../texts.js").CodeBox[]} */
export const changedBoxes = (before, after) =>
  CODE_BOXES.filter((box) => !isSameContent(before[box] ?? "", after[box] ?? ""));

/** @param {Pair} pair */
const unprinted = (pair) =>
  isPrinted(pair) && (pair.hasOutput || !isBlank(pair.output)) ? { ...pair, output: "", hasOutput: false } : pair;

/**
 * Ours, with each field that only they have changed since `base`. It is the same object if there is no such field.
 * @template {object} Fields
 * @param {Fields} base
 * @param {Fields} ours
 * @param {Fields} theirs
 */
function merged(base, ours, theirs) {
  const fields = /** @type {(keyof Fields)[]} */ (Object.keys({ ...ours, ...theirs }));
  const taken = fields.filter((field) => {
    const json = toJson(ours[field]);
    return json === toJson(base[field]) && json !== toJson(theirs[field]);
  });
  return taken.length ? { ...ours, ...Object.fromEntries(taken.map((field) => [field, theirs[field]])) } : ours;
}

/**
 * A list for Undo or Redo with one more pair at its end, unless that is empty.
 * @param {Pair[]} list
 * @param {Pair} pair
 */
function withPair(list, pair) {
  if (isEmpty(pair)) return list;
  const twin = list.find((each) => isSamePair(each, pair));
  const all = [...list.filter((each) => each !== twin), twin && isOwn(twin) ? twin : pair];
  const own = all.filter(isOwn).slice(-MOST_PAIRS.own);
  const others = all.filter((each) => !isOwn(each)).slice(-MOST_PAIRS.others);
  return all.filter((each) => own.includes(each) || others.includes(each));
}

/** @type {(earlier: Version[], version: Version) => Version[]} */
function withEarlier(earlier, version) {
  if (isBlank(version.text)) return earlier;
  const all = [
    ...earlier.filter(({ box, text }) => box !== version.box || !isSameContent(text, version.text)),
    version,
  ];
  const tooOld = all.filter(({ box }) => box === version.box).slice(0, -MOST_VERSIONS);
  return all.filter((each) => !tooOld.includes(each));
}
