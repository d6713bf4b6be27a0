// "Find my bug" for the program now in the box: its language, and what the last search of this very text found.

import { isBlank } from "./texts.js";

/** @typedef {typeof import("../runners/languages.js")} Languages */

export class Finder {
  /** @type {import("../python/types").Finding | null} */
  finding = null;
  /** Why a search has left no finding. */
  note = "";
  /** @type {{id: string, overrules: string} | null} the visitor's choice, and what had been recognised */
  #choice = null;
  #recognised = "";
  /** @type {Languages | null} */
  #languages = null;

  /** @param {import("./texts.js").Code} code */
  constructor(code) {
    this.code = code;
  }

  /** Its id, or "" while that is not known. */
  get language() {
    return this.#choice?.id ?? this.#recognised;
  }

  /**
   * Returns whether the program is another one now, in which case the finding is gone.
   * @param {import("./texts.js").Code} code
   * @param {Languages | null} languages null until they have been loaded
   */
  follow(code, languages) {
    if (code === this.code && languages === this.#languages) return false;
    const isNew = code !== this.code;
    if (isNew) this.forget();
    this.code = code;
    this.#languages = languages;
    this.#recognised = languages && !isBlank(code.program) ? languages.recognise(String(code.program)) : "";
    if (this.#choice && this.#recognised) {
      // A choice outlasts edits, but not a program in what looks like another language again.
      this.#choice.overrules ||= this.#recognised;
      if (this.#choice.overrules !== this.#recognised) this.#choice = null;
    }
    return isNew;
  }

  /** @param {string} id "" to go back to the language that was recognised */
  choose(id) {
    this.#choice = id ? { id, overrules: this.#recognised } : null;
    this.forget();
  }

  forget() {
    Object.assign(this, { finding: null, note: "" });
  }
}
