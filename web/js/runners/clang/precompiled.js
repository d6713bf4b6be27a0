// Parsing bits/stdc++.h is most of a compilation, so it is done once and the result is kept in the browser. Shipping
// that result instead would add 18 MB to the download. It is made in two parts, the second on top of the first, so
// that a visitor waits for the slower part only when a program needs it.

import { MODERN } from "./dialects.js";

const PARTS = ["common", "rest"];

/**
 * Where the parts are kept between visits.
 * @typedef {{get(part: string): Promise<Uint8Array | undefined>, put(part: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>}} Shelf
 */

export class PrecompiledHeaders {
  #toolchain;
  #shelf;
  /** How many of the parts the toolchain has. */
  count = 0;

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {Shelf} shelf
   */
  constructor(toolchain, shelf) {
    this.#toolchain = toolchain;
    this.#shelf = shelf;
  }

  get isWhole() {
    return this.count === PARTS.length;
  }

  /** Clang's options for starting from the parts that there are. */
  get options() {
    return this.count ? ["-include-pch", `/judge/${PARTS[this.count - 1]}.pch`, "-fno-validate-pch"] : [];
  }

  /** Takes the parts that an earlier visit made. */
  async restore() {
    for (const part of PARTS) {
      const bytes = await this.#shelf.get(part);
      if (!bytes) return;
      this.#add(part, bytes);
    }
  }

  /**
   * Whether a program asks for a header of the second part, which it would otherwise parse at every compilation.
   * @param {import("./tokens.js").Token[]} tokens
   */
  lacksHeaderOf(tokens) {
    const rest = new TextDecoder().decode(this.#toolchain.read("judge/include/judge/rest.h"));
    return (
      !this.isWhole &&
      tokens.some(({ kind, text }) => kind === "header" && rest.includes(text.replace(/.*(?=[<"].)/, "")))
    );
  }

  async makeNext() {
    const part = PARTS[this.count];
    const { succeeded, log } = await this.#toolchain.compile("c++", [
      ...[...MODERN, ...this.options, "-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"],
      ...["-x", "c++-header", `/judge/include/judge/${part}.h`, "-o", "made.pch"],
    ]);
    if (!succeeded) throw new Error(log);
    const bytes = this.#toolchain.take("made.pch").slice();
    this.#add(part, bytes);
    await this.#shelf.put(part, bytes);
  }

  /**
   * @param {string} part
   * @param {Uint8Array} bytes
   */
  #add(part, bytes) {
    this.#toolchain.write(`judge/${part}.pch`, bytes);
    this.count++;
  }
}
