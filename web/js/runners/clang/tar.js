// Reads the plain files of a tar archive.

const BLOCK = 512;

/**
 * @param {Uint8Array} archive
 * @returns {Generator<[string, Uint8Array]>}
 */
export function* filesOf(archive) {
  const decoder = new TextDecoder();
  for (let start = 0; archive[start]; ) {
    const field = (/** @type {number} */ offset, /** @type {number} */ length) =>
      decoder.decode(archive.subarray(start + offset, start + offset + length)).split("\0")[0];
    const [name, size, type, folder] = [field(0, 100), parseInt(field(124, 12), 8), field(156, 1), field(345, 155)];
    start += BLOCK;
    if (type === "0") yield [folder ? `${folder}/${name}` : name, archive.subarray(start, start + size)];
    start += Math.ceil(size / BLOCK) * BLOCK;
  }
}
