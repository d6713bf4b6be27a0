// Turns a visitor's C or C++ into WebAssembly, or says why it cannot.

import { failureOf, linesNamed, SOURCE, warningsOf } from "./diagnostics.js";
import { C, MODERN, modernFor, olderFor, PRECOMPILED } from "./dialects.js";
import { hasLong, notesOn, portable, widened } from "./habits.js";
import { filesOf } from "./tar.js";
import { Toolchain } from "./toolchain.js";

/**
 * @typedef {object} Compiled
 * @property {Uint8Array} [wasm]
 * @property {import("../serve.js").Facts} [failure] in its place
 * @property {string[]} notes
 * @property {string} doubt
 */

const STORE = "precompiled-headers";
const NAME_CLASH = /error: (reference to .* is ambiguous|redefinition of .* as different kind|call to .* is ambiguous)/;
const NARROW_LONG = "“long” has only 32 bits here, as on a Windows judge, and 64 on a Linux one. Try “long long”.";
const CODE_SECTION = 10;

export class Compiler {
  /** @type {Toolchain} */
  #toolchain = /** @type {never} */ (null);
  #storeKey = "";
  #hasHeaders = false;
  #codeOffset = 0;
  /** @type {Map<string, number | null>} by stack */
  #lines = new Map();

  /**
   * @param {Uint8Array<ArrayBuffer>} llvm gzipped
   * @param {Uint8Array<ArrayBuffer>} sysroot likewise
   * @param {string} sysrootUrl
   */
  async start(llvm, sysroot, sysrootUrl) {
    // Both addresses are named after their content, so stored headers are never used with another release's options.
    this.#storeKey = `${sysrootUrl}?${encodeURIComponent(location.href)}`;
    const [module, archive, headers] = await Promise.all([
      WebAssembly.compileStreaming(unzipped(llvm)),
      unzipped(sysroot).arrayBuffer(),
      stored(this.#storeKey).catch(() => undefined),
    ]);
    this.#toolchain = new Toolchain(module, filesOf(new Uint8Array(archive)));
    if (headers) this.#useHeaders(new Uint8Array(headers));
  }

  hasHeaders() {
    return this.#hasHeaders;
  }

  /** Parsing bits/stdc++.h is most of a compilation. The result would add 10 MB to the download, so it is made here. */
  async precompileHeaders() {
    const options = [...MODERN, "-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
    const { succeeded, log } = await this.#toolchain.compile("c++", [
      ...options,
      "/judge/include/bits/stdc++.h",
      "-o",
      PRECOMPILED,
    ]);
    if (!succeeded) throw new Error(log);
    const headers = this.#toolchain.take(PRECOMPILED);
    this.#useHeaders(headers);
    await store(this.#storeKey, headers).catch(() => {}); // Without storage, they are made again at the next visit.
  }

  /**
   * Judges differ in their compilers, so a program is turned away only if it fails in each dialect that could help.
   * @param {string} program
   * @param {string} language
   * @returns {Promise<Compiled>}
   */
  async compile(program, language) {
    let built = await (language === "c"
      ? this.#build(program, "c", C)
      : this.#build(program, "c++", modernFor(program)));
    if (!built.wasm && (language === "c" || NAME_CLASH.test(built.log))) {
      const second = await this.#build(program, "c++", olderFor(program));
      if (second.wasm) built = second;
    }
    if (!built.wasm) return { failure: failureOf(built.log), notes: [], doubt: "" };
    this.#toolchain.write("program.wasm", built.wasm);
    this.#codeOffset = codeOffset(built.wasm);
    this.#lines.clear();
    const notes = [...warningsOf(built.log), ...notesOn(program, built.isWide)];
    return { wasm: built.wasm, notes, doubt: !built.isWide && hasLong(program) ? NARROW_LONG : "" };
  }

  /**
   * The innermost line of the latest program in a stack of calls.
   * @param {string} stack addresses in the module, with spaces between
   */
  async lineOf(stack) {
    if (!this.#lines.has(stack)) {
      const addresses = stack.split(" ").map((address) => String(Number(address) - this.#codeOffset));
      const { log } = await this.#toolchain.run(["symbolizer", "--obj=program.wasm", "--functions=none", ...addresses]);
      this.#lines.set(stack, linesNamed(log).find(Boolean) ?? null);
    }
    return this.#lines.get(stack) ?? null;
  }

  /** @param {Uint8Array} headers */
  #useHeaders(headers) {
    this.#toolchain.write(PRECOMPILED, headers);
    this.#hasHeaders = true;
  }

  /**
   * Tries the program with a Linux judge's 64-bit types; then again, but for the lines where they do not compile, as
   * in a pair of overloads for long and long long; and at last as it is, so that any errors quote the visitor's text.
   * @param {string} program
   * @param {import("./toolchain.js").Language} language
   * @param {string[]} options
   */
  async #build(program, language, options) {
    const plain = portable(program);
    const wide = widened(plain);
    let built = await this.#buildOnce(wide, language, options);
    if (built.wasm || wide === plain) return { ...built, isWide: true };
    built = await this.#buildOnce(widened(plain, linesNamed(built.log)), language, options);
    if (built.wasm) return { ...built, isWide: true };
    return { ...(await this.#buildOnce(plain, language, options)), isWide: false };
  }

  /**
   * @param {string} source
   * @param {import("./toolchain.js").Language} language
   * @param {string[]} options
   * @returns {Promise<{wasm?: Uint8Array, log: string}>}
   */
  async #buildOnce(source, language, options) {
    const toolchain = this.#toolchain;
    const name = SOURCE[language];
    toolchain.write(name, new TextEncoder().encode(source));
    const compiled = await toolchain.compile(language, [...options, "-emit-obj", name, "-o", "program.o"]);
    if (!compiled.succeeded) return compiled;
    const linked = await toolchain.link(language, ["program.o", "-o", "linked.wasm"]);
    toolchain.take("program.o");
    return linked.succeeded ? { wasm: toolchain.take("linked.wasm").slice(), log: compiled.log } : linked;
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unzipped(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} key */
async function stored(key) {
  return (await caches.match(key, { cacheName: STORE }))?.arrayBuffer();
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 */
async function store(key, bytes) {
  await caches.delete(STORE);
  await (await caches.open(STORE)).put(key, new Response(bytes.slice()));
}

/**
 * Where a module's code starts: stack traces count from the start of the file, and debugging information from here.
 * @param {Uint8Array} wasm
 */
function codeOffset(wasm) {
  for (let position = 8; ; ) {
    const section = wasm[position++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (wasm[position] & 0x7f) << shift;
      more = wasm[position++] > 0x7f;
    }
    if (section === CODE_SECTION) return position;
    position += size;
  }
}
