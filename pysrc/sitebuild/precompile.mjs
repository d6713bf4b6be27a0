// Usage: node precompile.mjs LLVM SYSROOT.tar FOLDER
// Compiles, into FOLDER, the object files that programs are linked with.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "../../web/js/runners/clang/tar.js";
import { Toolchain } from "../../web/js/runners/clang/toolchain.js";

const [llvm, sysroot, folder] = process.argv.slice(2);
const toolchain = new Toolchain(await WebAssembly.compile(readFileSync(llvm)), filesOf(readFileSync(sysroot)));

for (const source of ["judge.c", "formats.c", "judge.cpp"]) {
  const [language, name] = /** @type {const} */ ([source.endsWith(".c") ? "c" : "c++", `${source}.o`]);
  const { succeeded, log } = await toolchain.compile(language, ["-emit-obj", `/judge/${source}`, "-o", name]);
  if (!succeeded) throw new Error(log);
  writeFileSync(join(folder, name), toolchain.take(name));
}
