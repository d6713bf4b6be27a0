const LONGEST_READ = 8 * 2 ** 20;

/** Each read from the browser has a fixed cost, so while a file is read in order, each is twice as long as the last. */
export class ReadAhead {
  /** @type {Blob | undefined} */
  #file;
  #start = 0;
  #bytes = new Uint8Array();
  #readNow;

  /** @param {(slice: Blob) => ArrayBuffer} readNow */
  constructor(readNow) {
    this.#readNow = readNow;
  }

  /**
   * Returns up to `length` bytes from `offset`, and none only at the end of the file.
   * @param {Blob} file
   * @param {number} offset
   * @param {number} length
   */
  read(file, offset, length) {
    const end = this.#start + this.#bytes.length;
    if (file !== this.#file || offset < this.#start || offset >= end) {
      const ahead = file === this.#file && offset === end ? Math.min(2 * this.#bytes.length, LONGEST_READ) : 0;
      const slice = file.slice(offset, offset + Math.max(length, ahead));
      this.#bytes = new Uint8Array(this.#readNow(slice));
      this.#file = file;
      this.#start = offset;
    }
    return this.#bytes.subarray(offset - this.#start, offset - this.#start + length);
  }

  /** Lets go of what has been read. */
  clear() {
    this.#file = undefined;
    this.#bytes = new Uint8Array();
  }
}
