// Reads and writes as much of WebAssembly's binary format as recursion.js needs, for modules that Clang has linked.

export const SECTION = { type: 1, import: 2, function: 3, global: 6, export: 7, element: 9, code: 10 };
export const [CALL, CALL_INDIRECT, END] = [0x10, 0x11, 0x0b];
const [BR_TABLE, PREFIX] = [0x0e, 0xfc];
/** How many numbers follow each instruction that has the prefix, from `memory.init` on. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

export class Reader {
  /** @param {Uint8Array} bytes */
  constructor(bytes, position = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte > 0x7f; scale *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their count. */
  sized() {
    const size = this.number();
    this.position += size;
    return this.bytes.subarray(this.position - size, this.position);
  }

  /**
   * Items that follow their count.
   * @template T
   * @param {(reader: Reader) => T} read
   */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /** Passes over one instruction, and gives its opcode. */
  instruction() {
    const opcode = this.byte();
    const isIn = (/** @type {number} */ first, last = first) => opcode >= first && opcode <= last;
    let operands = 0;
    if (isIn(0x43, 0x44)) this.position += opcode === 0x43 ? 4 : 8;
    else if (opcode === BR_TABLE) operands = this.number() + 1;
    else if (opcode === PREFIX) operands = PREFIXED_OPERANDS[this.number()];
    else if (opcode === CALL_INDIRECT || isIn(0x28, 0x3e)) operands = 2;
    else if (isIn(0x02, 0x04) || isIn(0x0c, 0x0d) || isIn(CALL) || isIn(0x20, 0x26) || isIn(0x3f, 0x42)) operands = 1;
    while (operands-- > 0) this.number();
    return opcode;
  }
}

/**
 * Each section's id and content, in order.
 * @param {Uint8Array} wasm
 */
export function sectionsOf(wasm) {
  const sections = [];
  for (const reader = new Reader(wasm, 8); reader.position < wasm.length; ) {
    sections.push({ id: reader.byte(), content: reader.sized() });
  }
  return sections;
}

/**
 * An unsigned LEB128 of five bytes, as the linker writes a call's target. Below 2^31 it is also a signed one.
 * @param {number} value
 */
export const number = (value) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/** @param {ArrayLike<number>[]} pieces */
export function joined(pieces) {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let position = 0;
  for (const piece of pieces) {
    bytes.set(piece, position);
    position += piece.length;
  }
  return bytes;
}

/**
 * A section that is a list, with more items at its end.
 * @param {Uint8Array} content
 * @param {number[][]} items
 */
export function extended(content, items) {
  const reader = new Reader(content);
  return joined([number(reader.number() + items.length), content.subarray(reader.position), ...items]);
}

/**
 * Where a module's first function starts.
 * @param {Uint8Array} wasm
 * @returns {{inModule: number, inSection: number}} stack traces count the first way, and debugging information the second
 */
export function startOfCode(wasm) {
  const { content } = /** @type {{content: Uint8Array}} */ (sectionsOf(wasm).find(({ id }) => id === SECTION.code));
  const reader = new Reader(content);
  reader.number();
  return { inModule: content.byteOffset - wasm.byteOffset + reader.position, inSection: reader.position };
}
