// A faster way to do the first step of `pack` in verdictpad/packed.py, which explains lanes and is the definition.

const BIAS = 2 ** 24;
const LONGEST_WORD = 9;
const [TAB, NEWLINE, SPACE, MINUS, ZERO, NINE] = new TextEncoder().encode("\t\n -09");

/**
 * Writes each number of an ASCII text into five bytes of `lanes`, which must be zeros and long enough.
 * @param {Uint8Array} text
 * @param {Uint8Array} lanes
 * @returns {[count: number, largest: number]} a count of 0 leaves the text to Python
 */
export function fillLanes(text, lanes) {
  const view = new DataView(lanes.buffer, lanes.byteOffset, lanes.length);
  let count = 0;
  let largest = 0;
  for (let at = 0; at < text.length; at++) {
    if (isBlank(text[at])) continue;
    const start = at;
    const firstDigit = text[at] === MINUS ? ++at : at;
    let size = 0;
    while (at < text.length && text[at] >= ZERO && text[at] <= NINE) size = (10 * size + text[at++] - ZERO) | 0;
    const isPlain = at > firstDigit && (at === text.length || isBlank(text[at]));
    if (!isPlain || at - start > LONGEST_WORD || size >= BIAS) return [0, 0];
    largest = Math.max(largest, size);
    view.setUint32(5 * count++ + 1, firstDigit > start ? BIAS - size : BIAS + size);
  }
  return [count, largest];
}

/** @param {number} byte */
function isBlank(byte) {
  return byte === SPACE || byte === NEWLINE || byte === TAB;
}
