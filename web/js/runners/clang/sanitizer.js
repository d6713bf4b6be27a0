// The handlers that a compiled program calls when one of Clang's checks for undefined behaviour fails.

import { fact } from "../facts.js";
import { lineIn } from "./diagnostics.js";

/** @typedef {import("../facts.js").Fact} Fact */

/** Ends a program at a fault that a judge's processor would not let pass either, or at a limit of the page. */
export class Halt extends Error {
  /**
   * @param {"crash" | "unsupported" | "too deep"} ending
   * @param {Fact} reason
   */
  constructor(ending, reason) {
    super(reason.code);
    this.ending = ending;
    this.reason = reason;
  }
}

/**
 * The text that ends at the next zero byte.
 * @param {WebAssembly.Memory} memory
 * @param {number} address
 */
export function textAt(memory, address) {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * A handler's first argument points to a file, a line and a column, and then to descriptions of types, each 4 bytes.
 * A description is its kind (2 bytes); twice the logarithm of its width, plus 1 if signed (2 bytes); and its name.
 * @param {() => WebAssembly.Memory} memory
 * @param {(found: Fact, isExcuse: boolean) => void} report is called once for each place in the source
 */
export function sanitizer(memory, report) {
  const view = () => new DataView(memory().buffer);
  const lineAt = (/** @type {number} */ place) =>
    lineIn(`${textAt(memory(), view().getUint32(place, true))}:${view().getUint32(place + 4, true)}`);

  /** @param {number} place */
  function typeAt(place, index = 0) {
    const address = view().getUint32(place + 12 + 4 * index, true);
    const info = view().getUint16(address + 2, true);
    const [bits, isSigned, spelling] = [2 ** (info >> 1), Boolean(info & 1), textAt(memory(), address + 4)];
    const name = spelling.replace(/.*\(aka (.*)\)/, "$1").replaceAll("'", "");
    return {
      name,
      bits,
      isSigned,
      /** The program's own `long` has been widened, so this is the library's, or the 32 bits of a random number. */
      isWiderOnJudge: /^(unsigned )?long$/.test(name) || (bits === 32 && spelling.includes("result_type")),
      /** A value of up to 32 bits is passed as it is, and a wider one by its address. */
      read(/** @type {number} */ passed) {
        let value = bits <= 32 ? BigInt(passed) : view().getBigUint64(passed, true);
        if (bits > 64) value |= view().getBigUint64(passed + 8, true) << 64n;
        return isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
      },
    };
  }

  const seen = new Set();
  /**
   * @param {number} at which of the place's types is too small
   * @param {(place: number, a: number, b: number) => Fact | false} describe false for what is harmless
   */
  const once = (at, describe) => (/** @type {number} */ place, /** @type {number} */ a, /** @type {number} */ b) => {
    const found = !seen.has(place) && describe(place, a, b);
    if (!found) return;
    seen.add(place);
    const type = typeAt(place, Math.max(at, 0));
    if (at >= 0 && type.isWiderOnJudge) report({ ...fact("narrow-value"), line: lineAt(place) }, true);
    else if (type.isSigned || found.code !== "signed-overflow") report({ ...found, line: lineAt(place) }, false);
  };
  const arithmetic = (/** @type {string} */ operator) =>
    once(0, (place, a, b) => {
      const { read, name } = typeAt(place);
      return fact("signed-overflow", `${read(a)} ${operator} ${read(b)}`, name);
    });

  return {
    __ubsan_handle_add_overflow: arithmetic("+"),
    __ubsan_handle_sub_overflow: arithmetic("-"),
    __ubsan_handle_mul_overflow: arithmetic("*"),
    // Negating a size is mended by judge/widths.h.
    __ubsan_handle_negate_overflow: once(-1, (place, a) =>
      fact("signed-overflow", `-(${typeAt(place).read(a)})`, typeAt(place).name),
    ),
    __ubsan_handle_out_of_bounds: once(-1, (place, index) =>
      fact("array-index", typeAt(place, 1).read(index), typeAt(place).name),
    ),
    __ubsan_handle_shift_out_of_bounds: once(0, (place, _, count) =>
      fact("bad-shift", typeAt(place, 1).read(count), typeAt(place).name),
    ),
    __ubsan_handle_float_cast_overflow: once(1, (place) =>
      fact("real-overflow", typeAt(place).name, typeAt(place, 1).name),
    ),
    __ubsan_handle_implicit_conversion: once(1, (place, before, after) => {
      const [from, to] = [typeAt(place), typeAt(place, 1)];
      // A small negative number loses nothing on its way through an unsigned type, as in `int last = v.size() - 1`.
      const isKept = BigInt.asIntN(from.bits, from.read(before)) === BigInt.asIntN(to.bits, to.read(after));
      return !isKept && fact("lost-bits", from.read(before), to.name, to.read(after));
    }),
    __ubsan_handle_divrem_overflow(/** @type {number} */ place, /** @type {number} */ _, /** @type {number} */ by) {
      throw new Halt("crash", {
        ...fact(typeAt(place).read(by) ? "division-overflow" : "division-by-zero"),
        line: lineAt(place),
      });
    },
    __ubsan_handle_type_mismatch_v1(/** @type {number} */ place) {
      const isReadOrWrite = view().getUint8(place + 17) <= 1;
      if (isReadOrWrite) throw new Halt("crash", { ...fact("null-pointer"), line: lineAt(place) });
      once(-1, () => fact("null-pointer"))(place, 0, 0);
    },
  };
}
