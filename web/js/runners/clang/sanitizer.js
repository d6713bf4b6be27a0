// Puts into words what Clang's checks for undefined behaviour catch. The compiled program calls these handlers.

/** Ends a program at a fault that a judge's processor would not let pass either. */
export class Crash extends Error {
  /**
   * @param {string} cause
   * @param {number} [line]
   */
  constructor(cause, line) {
    super(cause);
    this.line = line;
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
 * @param {(text: string, line: number) => void} report is called once for each place in the source
 */
export function sanitizer(memory, report) {
  const view = () => new DataView(memory().buffer);
  const lineAt = (/** @type {number} */ place) => view().getUint32(place + 4, true);
  const typeAt = (/** @type {number} */ place, index = 0) => view().getUint32(place + 12 + 4 * index, true);
  const nameOf = (/** @type {number} */ type) =>
    textAt(memory(), type + 4)
      .replace(/.*\(aka (.*)\)/, "$1")
      .replaceAll("'", "");

  /**
   * A value of up to 32 bits is passed as it is, and a wider one by its address.
   * @param {number} type
   * @param {number} passed
   */
  function integer(type, passed) {
    const info = view().getUint16(type + 2, true);
    const bits = 2 ** (info >> 1);
    let value = bits <= 32 ? BigInt(passed) : view().getBigUint64(passed, true);
    if (bits > 64) value |= view().getBigUint64(passed + 8, true) << 64n;
    return info & 1 ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
  }

  const seen = new Set();
  /** @param {(place: number, a: number, b: number) => string} describe */
  const once = (describe) => (/** @type {number} */ place, /** @type {number} */ a, /** @type {number} */ b) => {
    if (!seen.has(place)) report(describe(place, a, b), lineAt(place));
    seen.add(place);
  };
  const overflow = (/** @type {string} */ sum, /** @type {number} */ type) =>
    `signed overflow: ${sum} does not fit in “${nameOf(type)}”`;
  const arithmetic = (/** @type {string} */ operator) =>
    once((place, a, b) =>
      overflow(`${integer(typeAt(place), a)} ${operator} ${integer(typeAt(place), b)}`, typeAt(place)),
    );

  return {
    __ubsan_handle_add_overflow: arithmetic("+"),
    __ubsan_handle_sub_overflow: arithmetic("-"),
    __ubsan_handle_mul_overflow: arithmetic("*"),
    __ubsan_handle_negate_overflow: once((place, a) => overflow(`-(${integer(typeAt(place), a)})`, typeAt(place))),
    __ubsan_handle_out_of_bounds: once(
      (place, index) => `index ${integer(typeAt(place, 1), index)} is out of range for “${nameOf(typeAt(place))}”`,
    ),
    __ubsan_handle_shift_out_of_bounds: once(
      (place, _, count) =>
        `a shift by ${integer(typeAt(place, 1), count)} is out of range for “${nameOf(typeAt(place))}”`,
    ),
    __ubsan_handle_float_cast_overflow: once(
      (place) => `overflow: a “${nameOf(typeAt(place))}” does not fit in “${nameOf(typeAt(place, 1))}”`,
    ),
    __ubsan_handle_divrem_overflow(/** @type {number} */ place, /** @type {number} */ _, /** @type {number} */ by) {
      throw new Crash(
        integer(typeAt(place), by) ? "a signed overflow in a division" : "a division by zero",
        lineAt(place),
      );
    },
    __ubsan_handle_type_mismatch_v1(/** @type {number} */ place) {
      const isReadOrWrite = view().getUint8(place + 17) <= 1;
      if (isReadOrWrite) throw new Crash("the use of a null pointer", lineAt(place));
      if (!seen.has(place)) report("the use of a null pointer", lineAt(place));
      seen.add(place);
    },
  };
}
