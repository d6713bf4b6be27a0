// Turns a visitor's C or C++ into WebAssembly, and leads from an address in that back to a line.

import { fact } from "../facts.js";
import { Builder, unbuilt } from "./building.js";
import { lineIn } from "./diagnostics.js";
import { Includes } from "./includes.js";
import { PrecompiledHeaders } from "./precompiled.js";
import { filesOf } from "./tar.js";
import { Toolchain } from "./toolchain.js";

export class Compiler {
  #toolchain;
  #headers;
  /** @type {Map<string, {wasm: Uint8Array, lines: Map<string, number | null>}>} each role's latest program, and its lines by stack */
  #latest = new Map();

  /**
   * @param {Toolchain} toolchain
   * @param {PrecompiledHeaders} headers
   */
  constructor(toolchain, headers) {
    this.#toolchain = toolchain;
    this.#headers = headers;
  }

  /**
   * @param {WebAssembly.Module} llvm
   * @param {Uint8Array} sysroot a tar archive
   * @param {import("./precompiled.js").Shelf} shelf
   */
  static async start(llvm, sysroot, shelf) {
    const toolchain = new Toolchain(llvm, filesOf(sysroot));
    const headers = new PrecompiledHeaders(toolchain, shelf);
    await headers.restore();
    return new Compiler(toolchain, headers);
  }

  /**
   * @param {string} program
   * @param {string} language
   * @param {import("../../libraries/unpack.js").Sources} libraries
   * @param {string} role
   * @param {(stage: "common" | "rest" | "program") => void} onStage hears what is being compiled
   * @returns {Promise<import("./building.js").Built>}
   */
  async compile(program, language, libraries, role, onStage) {
    const prepareHeaders = async () => {
      onStage(this.#headers.count ? "rest" : "common");
      await this.#headers.makeNext();
      onStage("program");
    };
    const includes = new Includes(this.#toolchain, libraries);
    try {
      const built = await new Builder(
        this.#toolchain,
        this.#headers,
        program,
        language,
        includes,
        prepareHeaders,
      ).build();
      if (built.executable) this.#latest.set(role, { wasm: built.executable.wasm, lines: new Map() });
      return built;
    } catch (error) {
      // When Clang's own stack runs out before the browser's, the error is no different from any other crash's.
      return unbuilt({ ending: "unsupported", cause: fact("compiler-gave-up", error) });
    } finally {
      includes.withdraw();
    }
  }

  /**
   * The innermost line of a role's latest program in a stack of calls.
   * @param {string} role
   * @param {string} stack addresses in its code, with spaces between
   */
  async lineOf(role, stack) {
    const latest = this.#latest.get(role);
    if (latest && !latest.lines.has(stack)) {
      const addresses = stack.split(" ").map((address) => String(Number(address)));
      this.#toolchain.write("program.wasm", latest.wasm);
      const { log } = await this.#toolchain.run(["symbolizer", "--obj=program.wasm", "--functions=none", ...addresses]);
      latest.lines.set(stack, log.split("\n").map(lineIn).find(Boolean) ?? null);
    }
    return latest?.lines.get(stack) ?? null;
  }
}
