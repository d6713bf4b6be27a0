// A faster way to do what `pack` does in verdictpad/packed.py, which explains lanes and is the definition.

/**
 * Writes each number of an ASCII text into five bytes of `lanes`, which must be zeros and long enough.
 * @param {Uint8Array} text
 * @param {Uint8Array} lanes
 * @returns {[count: number, largest: number]} a count of 0 leaves the text to Python
 */
export function fillLanes(text, lanes) {
  // With the constants in here and no branch on the sign, the loop is twice as fast.
  const BIAS = 1 << 24;
  const LONGEST_WORD = 9;
  const MINUS = 0x2d;
  const ZERO = 0x30;
  const isDigit = (/** @type {number} */ byte) => byte >= ZERO && byte <= ZERO + 9;
  const isBlank = (/** @type {number} */ byte) => byte === 0x20 || byte === 0x0a || byte === 0x09;
  const view = new DataView(lanes.buffer, lanes.byteOffset, lanes.length);
  const { length } = text;
  let count = 0;
  let largest = 0;
  for (let at = 0; at < length; at++) {
    if (isBlank(text[at])) continue;
    const start = at;
    const minuses = Number(text[at] === MINUS);
    let size = 0;
    for (at += minuses; at < length && isDigit(text[at]); at++) size = (Math.imul(10, size) + text[at] - ZERO) | 0;
    const isPlain = at > start + minuses && (at === length || isBlank(text[at]));
    if (!isPlain || at - start > LONGEST_WORD || size >= BIAS) return [0, 0];
    if (size > largest) largest = size;
    view.setInt32(5 * count++ + 1, BIAS + Math.imul(size, 1 - 2 * minuses));
  }
  return [count, largest];
}
