// One puzzle's texts and their history, kept in step with storage, which other tabs write to as well.
//
// Nothing here throws a text away. Whatever is overwritten, other than by the visitor's typing, joins the history.
//
// Syncing is a three-way merge, of the pair and of the program apart. Say both tabs last agreed on A:
//
//   here   storage   then
//   A      B         B is taken up
//   C      A         C is stored
//   C      B         C is stored, and B joins the history

import { canBeStored, EMPTY_DRAFT } from "../storage/drafts.js";
import { contentsOf, isAttachment, isBlank, isSameContent, isSamePart } from "./texts.js";

/** @typedef {import("./texts.js").Part} Part */
/** @typedef {import("../storage/drafts.js").Draft} Draft */

const SLOTS = /** @type {const} */ (["code", "pair"]);
/** Each kind has its own limit, so that no run of links or samples can push out the visitor's own texts. */
const MOST_KEPT = { own: 50, borrowed: 10 };

/** @param {Part} part */
const slotOf = (part) => ("program" in part ? "code" : "pair");
/** @param {Part} part */
const isOwn = (part) => !part.origin;
/** @param {Draft} draft */
const partsOf = ({ pair, code, replaced, undone }) => [pair, code, ...replaced, ...undone];

/**
 * A history with one more part at its end, unless that is blank.
 * @param {Part[]} history
 * @param {Part} part
 */
function extended(history, part) {
  if (contentsOf(part).every(isBlank)) return history;
  const twin = history.find((each) => isSamePart(each, part));
  const all = [...history.filter((each) => each !== twin), twin && isOwn(twin) ? twin : part];
  const own = all.filter(isOwn).slice(-MOST_KEPT.own);
  const borrowed = all.filter((each) => !isOwn(each)).slice(-MOST_KEPT.borrowed);
  return all.filter((each) => own.includes(each) || borrowed.includes(each));
}

export class Desk {
  pair = EMPTY_DRAFT.pair;
  code = EMPTY_DRAFT.code;
  /** @type {Part[]} what Undo brings back, the next one last */
  replaced = [];
  /** @type {Part[]} and Redo */
  undone = [];
  /** @type {{cause: "size" | "file" | "storage", isInHistory: boolean} | null} set while a reload would lose text */
  unsaved = null;
  #drafts;
  /** What storage held at the last look. */
  #stored = EMPTY_DRAFT;
  /** What this desk held when it last agreed with storage. What differs from it is this tab's to write. */
  #agreed = { pair: this.pair, code: this.code, replaced: this.replaced, undone: this.undone };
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

  /**
   * The visitor's own edit. The next `sync` stores it.
   * @param {Part} part
   */
  edit(part) {
    Object.assign(this, { [slotOf(part)]: part });
    this.#madeHere.add(part);
  }

  /**
   * Overwrites a part, and returns what it was.
   * @param {(desk: Desk) => Part} change is given the desk as it stands after catching up with other tabs
   */
  replace(change) {
    this.sync();
    const part = change(this);
    const before = this[slotOf(part)];
    if (isSamePart(before, part)) this.edit(/** @type {Part} */ ({ ...before, ...part, origin: before.origin }));
    else {
      // What was undone may have been typed since, so it is not dropped as it would be in an editor.
      this.replaced = [...this.undone, before].reduce(extended, this.replaced);
      this.undone = [];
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

  /** Takes up what other tabs have changed, and stores what this one has. */
  sync() {
    const stored = this.#drafts.read(this.puzzle.name);
    if (!stored) {
      // Someone has cleared the storage, if it ever held anything. That is no reason to clear the boxes.
      this.#stored = EMPTY_DRAFT;
      Object.assign(this.#agreed, { pair: EMPTY_DRAFT.pair, code: EMPTY_DRAFT.code });
    } else if (stored !== this.#stored) this.#follow(stored);
    this.#store();
    this.unsaved = this.#whatIsUnsaved();
  }

  /** @param {Draft} stored */
  #follow(stored) {
    // A tab of the first release overwrites a draft unseen, so whatever has vanished from storage is kept here.
    const hasVanished = (/** @type {Part} */ part) => !partsOf(stored).some((each) => isSamePart(each, part));
    for (const list of /** @type {const} */ (["replaced", "undone"])) {
      const onlyHere = this[list].filter((part) => isOwn(part) && hasVanished(part));
      this[list] = this.#agreed[list] = onlyHere.reduce(extended, stored[list]);
    }
    for (const slot of SLOTS) {
      const ours = this[slot];
      if (ours !== this.#agreed[slot] || isSamePart(stored[slot], ours)) continue;
      if (this.#madeHere.has(ours) && isOwn(ours) && hasVanished(ours)) this.replaced = extended(this.replaced, ours);
      for (const holder of [this, this.#agreed]) Object.assign(holder, { [slot]: stored[slot] });
    }
    this.#stored = stored;
  }

  #store() {
    const changed = SLOTS.filter((slot) => this[slot] !== this.#agreed[slot] && canBeStored(this[slot]));
    if (!changed.length && this.replaced === this.#agreed.replaced && this.undone === this.#agreed.undone) return;
    for (const slot of changed) {
      const theirs = this.#stored[slot];
      const isConflict = !isSamePart(theirs, this.#agreed[slot]) && !isSamePart(theirs, this[slot]);
      if (isConflict) this.replaced = extended(this.replaced, theirs);
    }
    const ours = {
      ...Object.fromEntries(changed.map((slot) => [slot, this[slot]])),
      replaced: this.replaced,
      undone: this.undone,
    };
    if (!this.#drafts.write(this.puzzle.name, { ...this.#stored, ...ours })) return;
    this.#stored = this.#drafts.read(this.puzzle.name) ?? EMPTY_DRAFT;
    Object.assign(this.#agreed, ours);
  }

  /** @returns {Desk["unsaved"]} */
  #whatIsUnsaved() {
    const stored = partsOf(this.#stored).flatMap(contentsOf);
    /** @param {import("./texts.js").Content} content an attached file is still on its disk */
    const isSafe = (content) =>
      isAttachment(content) || isBlank(content) || stored.some((each) => isSameContent(each, content));
    const isMissed = (/** @type {Part} */ part) => isOwn(part) || (part === this.pair && part.origin === "file");
    const part = partsOf(this).find((each) => isMissed(each) && !contentsOf(each).every(isSafe));
    if (!part) return null;
    const cause = canBeStored(part) ? "storage" : contentsOf(part).some(isAttachment) ? "file" : "size";
    return { cause, isInHistory: part !== this[slotOf(part)] };
  }
}
