// Usage: node run.mjs SCRIPT OUTPUT [FILE…] [--library ZIP] [--wheel WHEEL]
// Calls the script's main() with the files' paths inside Pyodide, and writes what it returns to OUTPUT.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";
import { install } from "../../../web/js/python/install.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { library: { type: "string" }, wheel: { type: "string" } },
});
const [script, output, ...files] = positionals;

// Pyodide would find its folder from a stack trace, and lose any brackets in the path.
const indexURL = fileURLToPath(new URL("../../../node_modules/pyodide/", import.meta.url));
// A fixed hash seed fixes the order of sets, and with it the bytecode.
const pyodide = await loadPyodide({ indexURL, stdLibURL: values.library, env: { PYTHONHASHSEED: "0" } });
if (values.wheel) await install(pyodide, basename(values.wheel), readFileSync(values.wheel));
const paths = files.map((file) => `/tmp/${basename(file)}`);
for (const [index, path] of paths.entries()) pyodide.FS.writeFile(path, readFileSync(files[index]));
// So that a script can import those beside it.
const inPyodide = "/home/pyodide/sitebuild/in_pyodide";
pyodide.FS.mkdirTree(inPyodide);
for (const name of readdirSync(dirname(script)).filter((name) => name.endsWith(".py"))) {
  pyodide.FS.writeFile(`${inPyodide}/${name}`, readFileSync(join(dirname(script), name)));
}

try {
  pyodide.runPython(readFileSync(script, "utf8"));
  writeFileSync(
    output,
    pyodide.globals
      .get("main")(...paths)
      .toJs(),
  );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
