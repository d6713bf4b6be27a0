"""The page's imitation of Node, beside Node itself. One worker runs the programs, so leaks show too."""

import re
import subprocess

import pytest

from tests.support.gallery_js import EXAMPLES

# Each must print what Node prints, and end with the same exit code.
IDIOMS = {
    "formatting": """
console.log(-0, [-0], 1n, 1e21, [[1, [2, [3, [4]]]]], new Map([[1, { a: "b" }]]), new Set("ab"), new Int32Array(2));
console.log("%d%% %s %i", "4", -0, 2.5, null, Array(3), [...Array(30).keys()]); console.log(); console.dir("a");
""",
    "Buffer": """
const bytes = require("fs").readFileSync(0), out = Buffer.allocUnsafe(8);
out.writeBigInt64LE(-2n);
console.log(bytes, bytes.indexOf("b"), bytes.subarray(0, 2).toString("hex"), bytes.utf8Slice(0, 2), out.readInt8(0));
""",
    "events": """
const Emitter = require("events"), emitter = new Emitter.EventEmitter();
Emitter.once(emitter, "a").then(console.log);
emitter.on("a", () => console.log(1)).prependListener("a", () => console.log(0));
console.log(emitter.emit("a", 5), emitter.listenerCount("a"), emitter.emit("b"));
""",
    "lines that end in CR LF, or in nothing": """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log([line]));
""",
    "timers": """
let n = 0;
const timer = setInterval(() => { console.log(n); if (++n === 3) clearInterval(timer); }, 1);
clearImmediate(setImmediate(() => console.log("cleared")));
for (const start = process.hrtime(); process.hrtime(start)[1] < 1e6; );
""",
    "arrays that are counted": """
class Stack extends Array {}
const sparse = new Array(1e9), table = Array.from({ length: 3 }, (_, i) => Array(2).fill(i));
console.log(table, table.constructor === Array, table instanceof Array, Stack.from("ab"), sparse.length, Array(1, 2));
""",
    "undeclared variables with a worker's names": "location = 1, name = 2, self = 3; console.log(location, name, self)",
    "an import in a comment": '/*\nimport fs from "fs";\n*/\nconst fs = 1; n = 2; console.log(fs, n)',
    "a byte order mark": "\ufeffconsole.log(1)",
    "a stream for the output": 'const out = require("fs").createWriteStream(null, { fd: 1 }); out.end("a")',
    "a negative exit code": "process.exit(-1)",
    "an exit code set on the way out": 'process.on("exit", () => { process.exitCode = 2; })',
}

# Each with a pattern for its ending, cause and errors.
ENDINGS = {
    "a name of its own": ("total++", "crash ReferenceError"),
    "a bad length": ("new Array(-1)", "crash RangeError"),
    "a bad argument to a built-in": ("Array.from(undefined)", "crash TypeError"),
    "a number written to a stream": ("process.stdout.write(1)", "crash TypeError"),
    "a failed assertion": ('require("assert")(false)', "crash AssertionError"),
    "a thrown value": ("throw 5", "crash an exception 5"),
    "another runtime": ('Deno.readTextFileSync("/dev/stdin")', "unsupported .*“Deno”"),
    "a mistyped method of console": ("console.lgo(1)", "crash TypeError"),
    "a method that the imitation lacks": ('require("fs").statSync(".")', "unsupported .*“statSync”"),
    "a comment that names one": ("process.title;\nnull.x; // title", "crash TypeError"),
    "an error inside the imitation": ('require("readline").createInterface({})', "unsupported .*imitation"),
    "an unusual export": ('export * from "fs";', "unsupported .*“export”"),
    "a long array spread into a call": ("Math.max(...Array(1e6).fill(0))", "unsupported .*Spreading"),
    "a table of short rows": ("Array.from({ length: 1e7 }, () => Array(500))", "unsupported .*memory"),
    "an unclosed bracket": ("if (1) {", "uncompiled .*brackets"),
}

_LOOK = """
console.log(typeof left, [].left, Math.max(1, 2), typeof Map, Buffer.left, require("fs").left, Array(101).fill(0));
"""
_LEAVE = """
left = Array.prototype.left = Buffer.left = require("fs").left = Map = 1;
Math.max = Math.min;
require("util").inspect.defaultOptions.maxArrayLength = 1;
setTimeout(() => console.log("late"), 5);
process.exit();
"""


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_program_of_the_gallery_gets_its_finding(runners, name):
    runners.check("javascript", EXAMPLES[name])


@pytest.mark.parametrize("name", IDIOMS)
def test_a_program_prints_what_node_prints(runners, name, tmp_path):
    text = "é\r\nb"
    (script := tmp_path / "main.cjs").write_text(IDIOMS[name], "utf-8")
    node = subprocess.run(["node", script], input=text.encode(), capture_output=True)
    run = runners.run("javascript", IDIOMS[name], text)
    ending = f"crash exit code {node.returncode}" if node.returncode else "finished"
    assert (run["told"].strip(), run["output"]) == (ending, node.stdout.decode())


@pytest.mark.parametrize("name", ENDINGS)
def test_a_program_ends_as_in_node_or_the_difference_is_named(runners, name):
    program, pattern = ENDINGS[name]
    assert re.match(pattern, runners.run("javascript", program)["told"], re.DOTALL)


def test_a_program_gets_its_arguments_and_files(runners):
    program = 'require("fs").writeFileSync(process.env.OUTPUT_PATH, require("fs").readFileSync(process.argv[2]))'
    assert runners.run("javascript", program, arguments=["./in"], files={"in": "é"})["output"] == "é"


@pytest.mark.parametrize("program", [_LEAVE, "Object.defineProperty(Array.prototype, 'left', { value: 1 })"])
def test_one_program_leaves_no_mark_on_the_next(runners, program):
    before = runners.run("javascript", _LOOK)
    assert runners.run("javascript", program)["ending"] == "finished"
    after = runners.run("javascript", _LOOK)
    assert (after["told"].strip(), after["output"]) == ("finished", before["output"])
