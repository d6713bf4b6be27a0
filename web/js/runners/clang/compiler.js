// Turns a visitor's C or C++ into WebAssembly, or says why it cannot.

import { fact } from "../facts.js";
import { failureOf, linesNamed, linesRedefined, SOURCE, warningsOf } from "./diagnostics.js";
import { dialectsFor } from "./dialects.js";
import { clashingNames, mended, notesOnHabits, portable, withOwnNames } from "./habits.js";
import { precompileHeaders, restoreHeaders } from "./precompiled.js";
import { filesOf } from "./tar.js";
import { Toolchain } from "./toolchain.js";
import { unwidened, widened } from "./widths.js";

/**
 * @typedef {object} Compiled
 * @property {Uint8Array} [wasm]
 * @property {import("../serve.js").Report} [failure] in its place
 * @property {string[]} notes
 * @property {string} doubt
 */

/** @typedef {import("./dialects.js").Dialect} Dialect */
/** @typedef {{wasm?: Uint8Array, log: string}} Built */

/** One error can hide the next. */
const MOST_MENDS = 4;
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
    const [module, archive] = await Promise.all([
      WebAssembly.compileStreaming(unzipped(llvm)),
      unzipped(sysroot).arrayBuffer(),
    ]);
    this.#toolchain = new Toolchain(module, filesOf(new Uint8Array(archive)));
    this.#hasHeaders = await restoreHeaders(this.#toolchain, this.#storeKey);
  }

  hasHeaders() {
    return this.#hasHeaders;
  }

  async makeHeaders() {
    await precompileHeaders(this.#toolchain, this.#storeKey);
    this.#hasHeaders = true;
  }

  /**
   * Judges differ in their compilers, so a program is turned away only if it fails in each dialect that could help.
   * @param {string} program
   * @param {string} language
   * @returns {Promise<Compiled>}
   */
  async compile(program, language) {
    if (!/\bmain\b/.test(program))
      return { failure: { ending: "uncompiled", cause: fact("clang-says", "it has no “main”") }, notes: [], doubt: "" };
    const [usual, ...others] = dialectsFor(program, language);
    let built = await this.#buildWidest(portable(program), usual);
    const other = others.find(({ cures }) => !built.wasm && cures?.test(built.log));
    const second = other && (await this.#buildWidest(portable(program), other));
    if (second?.wasm) built = second;
    const { wasm, log, notes, doubt, renamed } = built;
    if (!wasm) return { failure: failureOf(log), notes: [], doubt: "" };
    this.#toolchain.write("program.wasm", wasm);
    this.#codeOffset = codeOffset(wasm);
    this.#lines.clear();
    return { wasm, notes: [...warningsOf(log), ...notesOnHabits(program, renamed), ...notes], doubt };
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

  /**
   * Tries the program with a Linux judge's 64-bit types; then without them where `long` is overloaded beside
   * `long long`; then with narrow sizes; and at last as it is, so that any errors quote the visitor's own text.
   * @param {string} program
   * @param {Dialect} dialect
   */
  async #buildWidest(program, dialect) {
    let built = await this.#buildMended(widened(program), dialect);
    if (built.wasm) return built;
    const spared = linesRedefined(built.log);
    for (const version of [widened(program, spared), widened(program, spared, { sizes: false }), unwidened(program)]) {
      if (!built.wasm && version.source !== built.source) built = await this.#buildMended(version, dialect);
    }
    return built;
  }

  /**
   * @param {import("./widths.js").Version} version
   * @param {Dialect} dialect
   */
  async #buildMended(version, dialect) {
    /** @type {string[]} */
    const renamed = [];
    for (let { source } = version, round = 1; ; round++) {
      const { wasm, log } = await this.#build(source, dialect);
      const next = wasm || round > MOST_MENDS ? source : mended(source, log);
      if (next === source) return { ...version, wasm, log: withOwnNames(log, renamed), renamed };
      renamed.push(...clashingNames(log));
      source = next;
    }
  }

  /**
   * @param {string} source
   * @param {Dialect} dialect
   * @returns {Promise<Built>}
   */
  async #build(source, { language, options }) {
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
