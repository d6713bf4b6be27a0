// The language of each program: the one that the visitor chose, or else the one that its text seems to be in.

import { isBlank } from "../texts.js";

/** @typedef {import("../texts.js").Code} Code */
/** @typedef {import("../texts.js").ProgramBox} ProgramBox */
/** @typedef {import("../texts.js").Text} Text */
/** @typedef {typeof import("../runners/languages.js")} Catalogue */

export class Languages {
  /** @type {Catalogue | null} null until it has been loaded */
  catalogue = null;
  /** @type {Map<ProgramBox, {text: Text, id: string}>} each box's last text, since every redraw asks again */
  #recognised = new Map();

  /**
   * A language's id, or "" while that is not known.
   * @param {Code} code
   * @param {ProgramBox} box
   */
  of(code, box) {
    return code.languages?.[box] || this.#recognise(box, code[box] ?? "");
  }

  /**
   * The code with a new text in one box. A chosen language outlasts typing. It is dropped when the box is emptied,
   * or when a program arrives whole that seems to be in another language than the last.
   * @param {Code} code
   * @param {ProgramBox} box
   * @param {Text} text
   * @param {boolean} isTyped
   * @returns {Code}
   */
  withProgram(code, box, text, isTyped) {
    const before = code.languages?.[box] && this.#recognise(box, code[box] ?? "");
    const isAnother = before && (isBlank(text) || (!isTyped && this.#recognise(box, text) !== before));
    return { ...(isAnother ? withLanguage(code, box, "") : code), [box]: text };
  }

  /**
   * @param {ProgramBox} box
   * @param {Text} text
   */
  #recognise(box, text) {
    if (!this.catalogue || isBlank(text)) return "";
    const last = this.#recognised.get(box);
    const id = last?.text === text ? last.id : this.catalogue.recognise(String(text));
    this.#recognised.set(box, { text, id });
    return id;
  }
}

/**
 * @param {Code} code
 * @param {ProgramBox} box
 * @param {string} id "" to go back to the language that was recognised
 * @returns {Code}
 */
export function withLanguage(code, box, id) {
  const { [box]: _, ...others } = code.languages ?? {};
  return { ...code, languages: id ? { ...others, [box]: id } : others };
}
