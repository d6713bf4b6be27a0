"""JavaScript as contestants write it, for CodinGame and for Node."""

from tests.support.examples import Example
from tests.support.gallery import slip

_VERDICT = 'const verdict = (f) => (30n ** 60n % BigInt(f) === 0n ? "VICTORY" : "DEFEAT");\n'

SMOOTH = """n = parseInt(readline());
while (n--) {
    let f = +readline();
    for (const p of [2, 3, 5]) while (f % p === 0) f /= p;
    print(f === 1 ? "VICTORY" : "DEFEAT");
}
"""

# Right solutions to Smooth! that Node runs too, by the habit that each shows.
NODE_HABITS = {
    habit: _VERDICT + program
    for habit, program in {
        "readFileSync, and state that must not leak": """
if (typeof seen !== "undefined" || [].last || Int32Array.prototype.last) throw new Error("leaked");
seen = true;
const fs = require("fs").__esModule ? require("fs") : { default: require("fs") }; // As TypeScript compiles an import.
const rows = fs.default.readFileSync("/dev/stdin").toString().trim().split("\\n");
if (rows[1] === "1") Array.prototype.last = () => 0;
if (rows[1] === "11") Int32Array.prototype.last = () => 0;
if (rows[1] === "2") Object.defineProperty(globalThis, "fixed", { value: [] });
if (require.main === module) console.log("%s", rows.slice(1).map(verdict).join(require("os").EOL));
""",
        "the readline module, imports that an editor added, and exit": """
const readline = require("node:readline"), { log } = require("console"), { connect } = require("http2");
const lines = [];
readline.createInterface({ input: process.stdin, output: process.stdout, terminal: false })
    .on("line", (line) => lines.push(line))
    .on("close", () => {
        for (const f of lines.slice(1)) log(verdict(f));
        process.exit(0);
        console.log("unreached");
    });
""",
        "lines from readline, and the end from process.stdin": """
const lines = [];
require("readline").createInterface(process.stdin).on("line", (line) => lines.push(line));
process.stdin.on("end", () => process.stdout.write(lines.slice(1).map(verdict).join("\\n"), "utf8", process.exit));
""",
        "a module, and an async iterator of lines": """
import { stdin } from "node:process"
(() => {})();
const lines = (await import("readline")).default.createInterface({ input: stdin })[Symbol.asyncIterator]();
const next = async () => (await lines.next()).value;
void (async function () {
    for (let n = +(await next()); n--; ) console.log(verdict(await next()));
})();
""",
        "import.meta and createRequire": """
import { createRequire } from "node:module";
import "node:os";
const require = createRequire(import.meta.url), load = require;
export const main = () => load("fs").readFileSync(fd, "utf8").trim().split("\\n").slice(1).map(verdict).join(EOL);
const { fd } = process.stdin;
if (url.fileURLToPath(import.meta.url) === process.argv[1]) console.log(main());
import {
    EOL,
} from "os";
import * as url from "url";
export { fd };
""",
        "process.stdin": """
let text = "";
process.stdin.resume();
process.stdin.setEncoding("utf8");
process.stdin.on("data", (chunk) => { text += chunk; });
process.stdin.on("end", () => setTimeout(() => console.log(text.match(/\\d+/g).slice(1).map(verdict).join("\\n"))));
""",
        "readSync into a Buffer": """
const fs = require("fs"), buffer = Buffer.alloc(1 << 16);
const rows = buffer.toString("ascii", 0, fs.readSync(0, buffer, 0, fs.fstatSync(0).size, null)).trim().split("\\n");
process.on("exit", () => fs.writeSync(1, buffer, 0, buffer.write(rows.slice(1).map(verdict).join("\\n"))));
""",
    }.items()
}

_RISK = """import * as fs from "node:fs";
const numbers = fs.readFileSync(0, "utf8").split(/\\s+/).values(), next = () => +numbers.next().value;
for (let t = next(); t--; ) {
    let a = 0, b = 0, c = 0;
    for (let n = next(); n--; ) {
        let x = next(), y = next();
        while (x) { const k = a / x | 0; [a, b, x, y] = [x, y, a - k * x, b - k * y | 0]; }
        while (y) [c, y] = [y, c % y];
        if (c) b %= c;
    }
    for (let q = next(); q--; ) {
        const x = next(), y = next(), rest = a ? y - x / a * b : y;
        console.log(!(a ? x % a : x) && !(c ? rest % c : rest) ? "kerkerknight rules" : "kerbowen rules");
    }
}
"""


def _on_seven(statement):
    return slip(SMOOTH, "    for (const p", f"    if (f === 7) {{ {statement} }}\n    for (const p")


EXAMPLES = {
    "CodinGame's readline and print": Example("smooth", SMOOTH, "pass"),
    "Codeforces' write, in lower case": Example(
        "smooth",
        slip(SMOOTH, "print(", "write(", '"VICTORY" : "DEFEAT"', '"victory\\n" : "defeat\\n"'),
        "bug",
        "letter case",
        "1 1",
    ),
    # A pass takes 300 runs. Finding just the one bug that was planted shows as well that a habit works, in far fewer.
    **{
        habit: Example("smooth", slip(program, "30n **", "330n **"), "bug", "^(?!.*comes and goes).*Wrong", "1 11")
        for habit, program in NODE_HABITS.items()
    },
    "a prompt": Example(
        "smooth", 'require("readline").createInterface(process.stdin, process.stdout).prompt();' + SMOOTH, "bug", "“>"
    ),
    "an undeclared variable in a module": Example("smooth", 'import fs from "fs";' + SMOOTH, "bug", "n is not defined"),
    "a 32-bit or": Example("risk", _RISK, "bug", "Wrong answer"),
    "a 32-bit shift": Example("smooth", slip(SMOOTH, "f /= p", "f = f / p >>> 0 || 7"), "bug", "Wrong answer"),
    "an exception": Example("smooth", _on_seven("f.no.such;"), "bug", "TypeError at line 4", "1 7"),
    "a rejected promise": Example(
        "smooth", _on_seven("(async () => BigInt(0.5))();"), "bug", "RangeError at line 4", "1 7"
    ),
    "an exit code": Example("smooth", _on_seven("process.exitCode = 3;"), "bug", "exit code 3", "1 7"),
    "endless recursion": Example(
        "smooth", _on_seven("(function on() { on(); n++; })();"), "bug", r"never to end.*about [\d,]{5,} calls", "1 7"
    ),
    "a hoard": Example("smooth", _on_seven("new Float64Array(1e9);"), "bug", "512 MB", "1 7"),
    "a huge table": Example(
        "smooth", "Array.from({ length: 5e4 }, () => new Array(5e4));" + SMOOTH, "unjudged", "memory", ""
    ),
    "a syntax error": Example("smooth", slip(SMOOTH, "let f =", "let f = ="), "unstarted", "line 3: SyntaxError"),
    "a mistyped module": Example("smooth", 'require("sf");' + SMOOTH, "unstarted", "Cannot find module 'sf'", ""),
    "input.txt": Example("smooth", 'require("fs").readFileSync("input.txt");' + SMOOTH, "unstarted", "“input.txt”"),
    "a part of Node that is lacking": Example(
        "smooth", _on_seven("process.stdout._handle.setBlocking(true);"), "unjudged", "“_handle”.*fail it too", "1 7"
    ),
    "a package that judges have": Example("smooth", 'require("lodash");' + SMOOTH, "unjudged", "“lodash”", ""),
}

# These depend on how a browser reports errors, or on its stack. The rest run only under Node.
IN_THE_PAGE = {
    name: EXAMPLES[name] for name in ("a 32-bit shift", "a rejected promise", "endless recursion", "a syntax error")
}
