// The files and descriptors of a Python program, in Emscripten's file system. Each run starts with only its own.

import { fact } from "../facts.js";
import { decoding } from "../serve.js";

const HOME = "/tmp/run";
const STDIN = "/tmp/stdin";
/** Files are kept outside Python's own memory, so they need a cap of their own. */
const MOST_WRITTEN = 128 * 2 ** 20;
const BYTES_PER_FILE = 4096;
const NO_SPACE = 51;
const [OUTPUT_FILE, CREATES] = ["/dev/output-file", 64];

export class Disk {
  #fs;
  /** @type {import("../serve.js").Recorder | null} the run under way */
  #run = null;
  /** @type {unknown[]} the files and folders made since the last run began, oldest first */
  #made = [];
  #written = 0;

  /** @param {any} fs */
  constructor(fs) {
    this.#fs = fs;
    fs.mkdir(HOME);
    // A real file, so that `os.fstat` knows its size. Its first read is noticed however it was opened.
    const stdin = fs.create(STDIN);
    fs.unlink("/dev/stdin");
    fs.symlink(STDIN, "/dev/stdin");
    stdin.stream_ops = { ...stdin.stream_ops };
    for (const name of ["read", "mmap"]) before(stdin.stream_ops, name, () => this.#run?.markRead());

    const device = fs.makedev(64, 64);
    const write = decoding((text) => this.#run?.print(text, "fileOutput"));
    fs.registerDevice(device, {
      /** @type {(stream: unknown, heap: Uint8Array, offset: number, length: number) => number} */
      write(_, heap, offset, length) {
        write(heap.slice(offset, offset + length));
        return length;
      },
    });
    fs.mkdev(OUTPUT_FILE, device);
    const { open } = fs;
    fs.open = (/** @type {string} */ path, /** @type {number} */ flags, /** @type {number} */ mode) => {
      const toWrite = Boolean(flags & CREATES);
      const isNamed =
        this.#run && !fs.analyzePath(path).exists && this.#run.isNamedFile(path.replace(`${HOME}/`, ""), toWrite);
      return open(isNamed ? (toWrite ? OUTPUT_FILE : STDIN) : path, flags, mode);
    };

    const memory = fs.filesystems.MEMFS;
    for (const name of ["expandFileStorage", "resizeFileStorage"]) {
      before(memory, name, (node, size) => this.#take(size - node.usedBytes));
    }
    const { createNode } = memory;
    memory.createNode = (/** @type {unknown[]} */ ...values) => {
      this.#take(BYTES_PER_FILE);
      this.#made.push(createNode(...values));
      return this.#made.at(-1);
    };
  }

  /**
   * Clears away what the last run left, and sets out the input and the files of this one.
   * @param {import("../serve.js").Recorder} run
   */
  begin(run) {
    const fs = this.#fs;
    this.#run = null;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(HOME);
    for (const node of /** @type {any[]} */ (this.#made.splice(0).reverse())) {
      if (node.parent.contents[node.name] === node) fs[fs.isDir(node.mode) ? "rmdir" : "unlink"](fs.getPath(node));
    }
    for (const [name, text] of Object.entries({ ...run.files, [STDIN]: run.input })) {
      fs.writeFile(name, new TextEncoder().encode(text));
    }
    if (run.logFile) fs.symlink("/dev/stderr", run.logFile);
    fs.open(STDIN, "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/stderr", "w");
    this.#written = 0;
    this.#run = run;
  }

  /** @param {number} bytes */
  #take(bytes) {
    this.#written += Math.max(bytes, 0);
    if (!this.#run || this.#written <= MOST_WRITTEN) return;
    this.#run.end({ ending: "unsupported", cause: fact("python-files-full", MOST_WRITTEN / 2 ** 20), isSpent: true });
    throw new this.#fs.ErrnoError(NO_SPACE);
  }
}

/**
 * Has `watch` called before each call of a method, with the same arguments.
 * @param {any} owner
 * @param {string} name
 * @param {(...values: any[]) => void} watch
 */
function before(owner, name, watch) {
  const method = owner[name];
  owner[name] = (/** @type {unknown[]} */ ...values) => {
    watch(...values);
    return method(...values);
  };
}
