// Clang and its linker, run in a file system that is held in memory. The site's build uses this too, under Node.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  wasi,
} from "@bjorn3/browser_wasi_shim";
import { MOST_MEMORY, STACK_BYTES } from "../limits.js";
import { startOnDeepStack } from "./deep-stack.js";

/** @typedef {"c" | "c++"} Language */

export const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

/** The last folder that is searched for a header, where includes.js puts its files. It is deep enough for "../../x.h". */
export const FORWARDERS = "judge/forwarders/1/2/3/4";
const HEADER_FOLDERS = ["judge/include", "usr/include/c++/v1", "usr/include", "usr/include/wasm32-wasip1"];

/** Our own headers come first, as some replace the library's. Endless loops and missing returns are left as written. */
const COMMON = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -O1 -fno-temp-file -disable-free -disable-llvm-verifier -discard-value-names
  -fgnuc-version=4.2.1 -fvisibility=hidden -mconstructor-aliases -fno-strict-return -fno-finite-loops -relaxed-aliasing
  -debug-info-kind=line-tables-only -dwarf-version=4 -fdebug-compilation-dir=/
  -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN
  -internal-isystem /judge/include`);
const C_HEADERS = words(`
  -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1 -internal-isystem /${FORWARDERS}`);
const CPP = words(`
  -internal-isystem /usr/include/c++/v1 -fcxx-exceptions -fexceptions -fignore-exceptions
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS`);

/** The stack comes first in memory, so that running out of it is a fault and overwrites nothing. */
const LINK = words(`
  wasm-ld -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MOST_MEMORY + STACK_BYTES}
  --allow-undefined-file=/judge/handlers.txt --error-limit=5 --export=__stack_pointer`);
const JUDGE = words("--wrap=vfscanf --wrap=pthread_create /judge/formats.c.o /judge/judge.c.o");
const CPP_LIBRARIES = [
  ...words("/judge/judge.cpp.o --wrap=_ZNSt3__28ios_base15sync_with_stdioEb -lc++ -lc++abi"),
  ...Array.from("stijlmxy", (type) => `--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`),
];
const C_LIBRARIES = words(`
  -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman -lc-printscan-long-double -lc
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

// The shim copies a whole file at each write that lengthens it, which for a large object file takes minutes.
const { fd_write } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (bytes) {
  const { data } = this.file;
  const length = Number(this.file_pos) + bytes.length;
  if (length > data.length) {
    const hasRoom = !data.byteOffset && length <= data.buffer.byteLength;
    this.file.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * length), 0, length);
    if (!hasRoom) this.file.data.set(data);
  }
  return fd_write.call(this, bytes);
};

/** A path that leads out of the root is merely missing, so that Clang looks on in its other folders for "../x.h". */
class Root extends PreopenDirectory {
  /** @type {PreopenDirectory["path_open"]} */
  path_open = (...values) => missingIfOutside(super.path_open(...values));
  /** @type {PreopenDirectory["path_filestat_get"]} */
  path_filestat_get = (...values) => missingIfOutside(super.path_filestat_get(...values));
}

/** @type {<T extends {ret: number}>(result: T) => T} */
const missingIfOutside = (result) =>
  result.ret === wasi.ERRNO_NOTCAPABLE ? { ...result, ret: wasi.ERRNO_NOENT } : result;

export class Toolchain {
  #llvm;
  #root = new Root("/", new Map());

  /**
   * @param {WebAssembly.Module} llvm
   * @param {Iterable<[string, Uint8Array]>} files by path, without the first slash
   */
  constructor(llvm, files) {
    this.#llvm = llvm;
    for (const [path, content] of files) this.write(path, content);
    this.#place(`${FORWARDERS}/`);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} content
   */
  write(path, content) {
    const [folder, name] = this.#place(path);
    folder.set(name, Object.assign(new File([]), { data: content })); // The constructor would copy it.
  }

  /** @param {string} path */
  read(path) {
    const [folder, name] = this.#place(path);
    return /** @type {File} */ (folder.get(name)).data;
  }

  /** @param {string} path */
  has(path) {
    /** @type {any} */
    let entry = this.#root.dir;
    for (const name of path.split("/")) entry = entry?.contents?.get(name);
    return entry !== undefined;
  }

  /**
   * Whether a header comes with the compiler.
   * @param {string} name as in an `#include`
   */
  hasHeader(name) {
    return HEADER_FOLDERS.some((folder) => this.has(`${folder}/${name}`));
  }

  /**
   * Removes a file, and gives what it held.
   * @param {string} path
   */
  take(path) {
    const data = this.read(path);
    const [folder, name] = this.#place(path);
    folder.delete(name);
    return data;
  }

  /**
   * @param {Language} language
   * @param {string[]} options
   */
  compile(language, options) {
    return this.run([...COMMON, ...(language === "c" ? [] : CPP), ...C_HEADERS, ...options]);
  }

  /**
   * @param {Language} language
   * @param {string[]} options
   */
  link(language, options) {
    return this.run([...LINK, ...options, ...JUDGE, ...(language === "c" ? [] : CPP_LIBRARIES), ...C_LIBRARIES]);
  }

  /**
   * Runs one of LLVM's tools, and gives all that it printed.
   * @param {string[]} command
   */
  async run(command) {
    let log = "";
    const decoder = new TextDecoder();
    const printer = new ConsoleStdout((bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      log += text;
      // Clang says that it stops, but goes on through the whole file in silence.
      if (text.includes("too many errors emitted")) throw new WASIProcExit(1);
    });
    const descriptors = [new OpenFile(new File([])), printer, printer, this.#root];
    const system = new WASI(["llvm", ...command], [], descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(this.#llvm, { wasi_snapshot_preview1: system.wasiImport });
    return { succeeded: (await startOnDeepStack(system, instance)) === 0, log };
  }

  /**
   * The entries of the folder that a file is in, which is made if need be, and the file's name.
   * @param {string} path
   * @returns {[Directory["contents"], string]}
   */
  #place(path) {
    const names = path.split("/");
    let { contents } = this.#root.dir;
    for (const name of names.slice(0, -1)) {
      if (!contents.has(name)) contents.set(name, new Directory(new Map()));
      ({ contents } = /** @type {Directory} */ (contents.get(name)));
    }
    return [contents, names[names.length - 1]];
  }
}
