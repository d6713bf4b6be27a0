// One puzzle's texts and their history, kept in step with storage, which other browser tabs write to as well.
//
// Nothing here throws a text away. Whatever is overwritten, other than by the visitor's typing, joins the history.
//
// Syncing is a three-way merge, done separately for the pair and for the code. Say both tabs last agreed on A:
//
//   here   storage   then
//   A      B         B is shown here
//   C      A         C is stored
//   C      B         C is stored, and B joins the history
//
// A link's texts are shown over the draft, and are not stored until something is changed. So opening a link does not
// disturb other tabs.

import { canBeStored, EMPTY_DRAFT } from "../storage/drafts.js";
import { contentsOf, isAttachment, isBlank, isEmpty, isPrinted, isSameContent, isSamePart } from "../texts.js";
import { isAnyProblem } from "./any-problem.js";
import { withoutStaleTests } from "./samples.js";

/** @typedef {import("../texts.js").Part} Part */
/** @typedef {import("../storage/drafts.js").StoredDraft} StoredDraft */
/** @typedef {Pick<StoredDraft, "pair" | "code">} Slots */

const SLOTS = /** @type {const} */ (["code", "pair"]);
const HISTORIES = /** @type {const} */ (["replaced", "undone"]);
/**
 * How many steps a history has. The two kinds are counted apart, so that loading many samples cannot push out the
 * visitor's own texts. Storage also limits the history's size; a text that is too long for it can still be undone.
 */
const MOST_KEPT = { own: 50, borrowed: 10 };

/** @param {Part} part */
const slotOf = (part) => ("program" in part ? "code" : "pair");
/** @param {Part} part */
const isOwn = (part) => !part.origin;
/** @param {StoredDraft} draft */
const partsOf = ({ pair, code, replaced, undone }) => [pair, code, ...replaced, ...undone];

/**
 * A history with one more part at its end, unless that is empty.
 * @param {Part[]} history
 * @param {Part} part
 */
function extended(history, part) {
  if (isEmpty(part)) return history;
  const twin = history.find((each) => isSamePart(each, part));
  const all = [...history.filter((each) => each !== twin), twin && isOwn(twin) ? twin : part];
  const own = all.filter(isOwn).slice(-MOST_KEPT.own);
  const borrowed = all.filter((each) => !isOwn(each)).slice(-MOST_KEPT.borrowed);
  return all.filter((each) => own.includes(each) || borrowed.includes(each));
}

export class Draft {
  /** @type {Part[]} what Undo brings back, the next one last */
  replaced = [];
  /** @type {Part[]} and Redo */
  undone = [];
  /** @type {{cause: "size" | "file" | "storage", isInHistory: boolean} | null} set while a reload would lose text */
  unsaved = null;
  #drafts;
  /** @type {Slots} */
  #ours = { pair: EMPTY_DRAFT.pair, code: EMPTY_DRAFT.code };
  /** @type {Partial<Slots>} */
  #linked = {};
  /** What storage held when it was last read. */
  #stored = EMPTY_DRAFT;
  /** What this tab held when it last agreed with storage. Whatever differs from it now must be written. */
  #agreed = { ...this.#ours, replaced: this.replaced, undone: this.undone };
  /** @type {WeakSet<Part>} the parts that were made in this tab, and not read from storage */
  #madeHere = new WeakSet();

  /**
   * @param {import("../types.js").Puzzle} puzzle
   * @param {import("../storage/drafts.js").Drafts} drafts
   */
  constructor(puzzle, drafts) {
    this.puzzle = puzzle;
    this.#drafts = drafts;
    this.sync();
  }

  get pair() {
    return this.#linked.pair ?? this.#ours.pair;
  }

  get code() {
    return this.#linked.code ?? this.#ours.code;
  }

  get isShowingLink() {
    return Boolean(this.#linked.pair);
  }

  /** The visitor's texts that a link is hiding. */
  get covered() {
    const hidden = SLOTS.filter((slot) => this.#linked[slot] && !isSamePart(this[slot], this.#ours[slot]));
    return hidden.map((slot) => this.#ours[slot]).filter((part) => !isEmpty(part));
  }

  /** @param {Partial<Slots>} parts in place of any other link's */
  showLink(parts) {
    this.sync();
    this.#linked = parts;
  }

  closeLink() {
    this.#linked = {};
  }

  /**
   * The visitor's own edit. The next `sync` stores it.
   * @param {Part} part
   */
  edit(part) {
    this.#adoptLink();
    const printer = isAnyProblem(this.puzzle) ? "trusted" : "program";
    if ("program" in part && !isSameContent(part[printer] ?? "", this.code[printer] ?? "")) this.#forgetPrinted();
    this.#put("program" in part ? withoutStaleTests(this.code, part) : part);
  }

  /**
   * Overwrites a part, and returns what it was.
   * @param {(draft: Draft) => Part} change is given the draft as it stands after catching up with other tabs
   */
  replace(change) {
    this.#adoptLink();
    this.sync();
    const part = change(this);
    const before = this[slotOf(part)];
    // A printed output must not pass for the visitor's own, even if it is the same: it goes when the program changes.
    if (isSamePart(before, part) && (isPrinted(before) || !isPrinted(part)))
      this.edit(/** @type {Part} */ ({ ...before, ...part, origin: before.origin }));
    else {
      this.#remember(before);
      this.edit(part);
    }
    this.sync();
    return before;
  }

  /**
   * Brings back a part of one history, and puts the part that it displaces on the other.
   * @param {"replaced" | "undone"} from
   * @param {Part} [wanted] if not the last
   */
  restore(from, wanted) {
    this.#adoptLink();
    this.sync();
    const to = from === "replaced" ? "undone" : "replaced";
    const others = this[from].filter((each) => !isSamePart(each, this[slotOf(each)]));
    const part = wanted ?? others.at(-1);
    this[from] = others.filter((each) => !(part && isSamePart(each, part)));
    if (!part) return;
    this[to] = extended(this[to], this[slotOf(part)]);
    this.edit(part);
    this.sync();
  }

  /** Reads what other tabs have changed, and stores what this one has. */
  sync() {
    const stored = this.#drafts.read(this.puzzle.name);
    if (!stored) {
      // Storage is empty or has been cleared. The boxes keep their texts, which will be stored again.
      this.#stored = EMPTY_DRAFT;
      Object.assign(this.#agreed, { pair: EMPTY_DRAFT.pair, code: EMPTY_DRAFT.code });
    } else if (stored !== this.#stored) this.#follow(stored);
    this.#store();
    this.unsaved = this.#whatIsUnsaved();
  }

  /** @param {Part} part */
  #put(part) {
    Object.assign(this.#ours, { [slotOf(part)]: part });
    this.#madeHere.add(part);
  }

  /**
   * An editor would drop the Redo list here. It may hold text that the visitor typed, so it joins the Undo list.
   * @param {Part} part
   */
  #remember(part) {
    this.replaced = [...this.undone, part].reduce(extended, this.replaced);
    this.undone = [];
  }

  /** Makes a link's texts part of the draft, and moves the texts that they hid into the history. */
  #adoptLink() {
    if (!this.isShowingLink) return;
    this.sync();
    for (const part of this.covered) this.#remember(part);
    const { pair, code } = this.#linked;
    if (code) this.#put(code);
    if (pair) this.#put(isSamePart(pair, this.#ours.pair) ? { ...pair, origin: this.#ours.pair.origin } : pair);
    this.closeLink();
  }

  /** Drops each output that a program printed, because that program has changed. */
  #forgetPrinted() {
    /** @type {(part: Part) => Part} */
    const bare = (part) =>
      isPrinted(part) && (part.hasOutput || !isBlank(part.output)) ? { ...part, output: "", hasOutput: false } : part;
    if (bare(this.pair) !== this.pair) this.#put(bare(this.pair));
    for (const list of HISTORIES) if (this[list].some((part) => bare(part) !== part)) this[list] = this[list].map(bare);
  }

  /** @param {StoredDraft} stored */
  #follow(stored) {
    // A tab that runs the first release overwrites a draft without reading it. So text that has vanished from
    // storage is kept in this tab's history.
    const hasVanished = (/** @type {Part} */ part) => !partsOf(stored).some((each) => isSamePart(each, part));
    for (const list of HISTORIES) {
      const onlyHere = this[list].filter((part) => isOwn(part) && hasVanished(part));
      this[list] = this.#agreed[list] = onlyHere.reduce(extended, stored[list]);
    }
    for (const slot of SLOTS) {
      const ours = this.#ours[slot];
      if (ours !== this.#agreed[slot] || isSamePart(stored[slot], ours)) continue;
      if (this.#madeHere.has(ours) && isOwn(ours) && hasVanished(ours)) this.replaced = extended(this.replaced, ours);
      for (const holder of [this.#ours, this.#agreed]) Object.assign(holder, { [slot]: stored[slot] });
    }
    this.#stored = stored;
  }

  #store() {
    const changed = SLOTS.filter((slot) => this.#ours[slot] !== this.#agreed[slot] && canBeStored(this.#ours[slot]));
    if (!changed.length && HISTORIES.every((list) => this[list] === this.#agreed[list])) return;
    for (const slot of changed) {
      const theirs = this.#stored[slot];
      const isConflict = !isSamePart(theirs, this.#agreed[slot]) && !isSamePart(theirs, this.#ours[slot]);
      if (isConflict) this.replaced = extended(this.replaced, theirs);
    }
    const ours = {
      ...Object.fromEntries(changed.map((slot) => [slot, this.#ours[slot]])),
      replaced: this.replaced,
      undone: this.undone,
    };
    if (!this.#drafts.write(this.puzzle.name, { ...this.#stored, ...ours })) return;
    this.#stored = this.#drafts.read(this.puzzle.name) ?? EMPTY_DRAFT;
    Object.assign(this.#agreed, ours);
  }

  /** @returns {Draft["unsaved"]} */
  #whatIsUnsaved() {
    const stored = partsOf(this.#stored).flatMap(contentsOf);
    /** @param {import("../texts.js").Content} content an attached file is safe, as it is still on the visitor's disk */
    const isSafe = (content) =>
      isAttachment(content) || isBlank(content) || stored.some((each) => isSameContent(each, content));
    const isWorthWarning = (/** @type {Part} */ part) =>
      isOwn(part) || (part === this.#ours.pair && part.origin === "file");
    const part = partsOf({ ...this.#ours, replaced: this.replaced, undone: this.undone }).find(
      (each) => isWorthWarning(each) && !contentsOf(each).every(isSafe),
    );
    if (!part) return null;
    const cause = canBeStored(part) ? "storage" : contentsOf(part).some(isAttachment) ? "file" : "size";
    return { cause, isInHistory: part !== this.#ours[slotOf(part)] };
  }
}
