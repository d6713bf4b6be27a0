// Usage: node harness.mjs LIBRARY < {"input": …, "programs": […]}
// Runs each program in one Pyodide through page/harness.py, buffered and then not, and prints how the runs went.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const FOLDER = "/home/pyodide/verdictpad/page";
const STDIN = "/tmp/stdin";

const { input, programs } = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({ stdLibURL: process.argv[2] });
pyodide.FS.mkdirTree(FOLDER);
for (const name of ["harness.py", "imitations.py"]) {
  const source = readFileSync(new URL(`../../pysrc/verdictpad/page/${name}`, import.meta.url));
  pyodide.FS.writeFile(`${FOLDER}/${name}`, source);
}
pyodide.FS.writeFile(STDIN, input);
pyodide.setStderr({ write: (bytes) => bytes.length });
const harness = pyodide.pyimport("verdictpad.page.harness");

/**
 * @param {string} program
 * @param {boolean} unbuffered
 */
function run(program, unbuffered) {
  let output = "";
  pyodide.setStdout({
    write(bytes) {
      output += new TextDecoder().decode(bytes);
      return bytes.length;
    },
  });
  return { ...JSON.parse(harness.run(program, STDIN, unbuffered)), output };
}

console.log(JSON.stringify(programs.map((program) => [run(program, false), run(program, true)])));
