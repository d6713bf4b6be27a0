// Turns a visitor's C or C++ into WebAssembly, and leads from an address in that back to a line.

import { fact } from "../facts.js";
import { Builder, unbuilt } from "./building.js";
import { lineIn } from "./diagnostics.js";
import { PrecompiledHeaders } from "./precompiled.js";
import { filesOf } from "./tar.js";
import { Toolchain } from "./toolchain.js";

const CODE_SECTION = 10;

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
   * @param {string} role
   * @param {(stage: "common" | "rest" | "program") => void} onStage hears what is being compiled
   * @returns {Promise<import("./building.js").Built>}
   */
  async compile(program, language, role, onStage) {
    const prepareHeaders = async () => {
      onStage(this.#headers.count ? "rest" : "common");
      await this.#headers.makeNext();
      onStage("program");
    };
    try {
      const built = await new Builder(this.#toolchain, this.#headers, program, language, prepareHeaders).build();
      if (built.executable) this.#latest.set(role, { wasm: built.executable.wasm, lines: new Map() });
      return built;
    } catch (error) {
      // When Clang's own stack runs out before the browser's, the error is no different from any other crash's.
      return unbuilt({ ending: "unsupported", cause: fact("compiler-gave-up", error) });
    }
  }

  /**
   * The innermost line of a role's latest program in a stack of calls.
   * @param {string} role
   * @param {string} stack addresses in the module, with spaces between
   */
  async lineOf(role, stack) {
    const latest = this.#latest.get(role);
    if (latest && !latest.lines.has(stack)) {
      const offset = codeOffset(latest.wasm);
      const addresses = stack.split(" ").map((address) => String(Number(address) - offset));
      this.#toolchain.write("program.wasm", latest.wasm);
      const { log } = await this.#toolchain.run(["symbolizer", "--obj=program.wasm", "--functions=none", ...addresses]);
      latest.lines.set(stack, log.split("\n").map(lineIn).find(Boolean) ?? null);
    }
    return latest?.lines.get(stack) ?? null;
  }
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
