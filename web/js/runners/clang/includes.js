// Gives the compiler those headers of the visitor's libraries that a program includes.

import { beside, pathOf } from "../../libraries/paths.js";
import { fact } from "../facts.js";
import { tokensOf } from "./tokens.js";
import { FORWARDERS } from "./toolchain.js";
import { WIDEST, widened } from "./widths.js";

/** Under judge/, so that they go unchecked, as the standard library does. */
const FOLDER = "judge/libraries/";

export class Includes {
  #toolchain;
  #sources;
  /** @type {Set<string>} paths among the libraries */
  #used = new Set();
  /** @type {Set<string>} those that compile only without widening */
  #narrow = new Set();
  /** @type {Set<string>} paths in the toolchain */
  #written = new Set();

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {import("../../libraries/unpack.js").Sources} sources
   */
  constructor(toolchain, sources) {
    this.#toolchain = toolchain;
    this.#sources = sources;
  }

  /** Of the headers in use. */
  get tokens() {
    return [...this.#used].flatMap((path) => tokensOf(this.#sources[path]));
  }

  get excuses() {
    const hasLong = (/** @type {string} */ path) => widened(this.#sources[path], WIDEST).notes.length > 0;
    return [...this.#narrow].some(hasLong) ? [fact("narrow-type", "long")] : [];
  }

  /**
   * Writes each header that a source includes, and those that they include. A name that the compiler would not find
   * gets a file that forwards to the header, so that `#pragma once` holds however the name is spelt.
   * @param {string} source
   * @param {string} [includer] its path, if it is a header itself
   */
  supply(source, includer) {
    const paths = Object.keys(this.#sources);
    for (const { text } of paths.length ? tokensOf(source).filter(({ kind }) => kind === "header") : []) {
      const [, mark, name] = /([<"])(.*).$/.exec(text) ?? [];
      let path = includer && mark === '"' ? paths.find((each) => each === beside(includer, name)) : undefined;
      if (!path) {
        path = this.#toolchain.hasHeader(name) ? undefined : pathOf(paths, name);
        if (!path) continue;
        this.#write(beside(name.startsWith("/") ? "" : `${FORWARDERS}/`, name), `#include "/${FOLDER}${path}"\n`);
      }
      if (this.#used.has(path)) continue;
      this.#used.add(path);
      this.#write(FOLDER + path, widened(this.#sources[path], WIDEST).source);
      this.supply(this.#sources[path], path);
    }
  }

  /**
   * Headers are widened as the program is. This undoes that for those with errors, and says whether there were any.
   * @param {import("./diagnostics.js").Diagnostic[]} errors
   */
  narrowAt(errors) {
    const places = errors.flatMap((error) => [error, ...error.notes]).map(({ place }) => place);
    const failed = [...this.#used].filter(
      (path) => !this.#narrow.has(path) && places.some((place) => place.includes(`${path.split("/").at(-1)}:`)),
    );
    for (const path of failed) {
      this.#narrow.add(path);
      this.#write(FOLDER + path, this.#sources[path]);
    }
    return failed.length > 0;
  }

  /** The next program may have other libraries. */
  withdraw() {
    for (const path of this.#written) this.#toolchain.take(path);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #write(path, text) {
    if (this.#toolchain.has(path) && !this.#written.has(path)) return;
    this.#written.add(path);
    this.#toolchain.write(path, new TextEncoder().encode(text));
  }
}
