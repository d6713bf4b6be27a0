"""Telling a program's language."""

import json
import subprocess

import pytest

from sitebuild.tools import ROOT
from tests.support import gallery, gallery_cpp, gallery_js, gallery_python

PROGRAMS = {
    "Python": [
        *gallery.RIGHT.values(),
        *(example.program for example in gallery_python.EXAMPLES.values()),
        "\ufeffimport sys",
        "n=int(input())\nexec('print(1);'*n)",
        '"""#include <stdio.h> was too slow"""\n# console.log(x)\nimport sys\nn = int(sys.stdin.readline())',
        "import sys\nreadline = sys.stdin.readline\nfor _ in range(int(readline())):\n    print(int(readline()))",
    ],
    "C": [gallery_cpp.PORTABLE["old C"].program, "#include<stdio.h>\n/* no class, no cin */\nint main(){return 0;}"],
    "C++": [gallery_cpp.RISK, gallery_cpp.BO, gallery_cpp.SMOOTH, '# include "bits/stdc++.h"\nint main(){}'],
    "JavaScript": [
        *(example.program for example in gallery_js.EXAMPLES.values()),
        "for(n=readline();n--;)print(1)",
        "const N = parseInt(readline());",
        "let number = +readline();\nconsole.error({ i, value: number }, odd ? f(i) : number, odd ? (i) : string);",
    ],
    "TypeScript": [
        "const n: number = parseInt(readline());\nconsole.log(n);",
        "function main(graph: Graph, text: string) { console.log(text); }",
        "const next = (): number => +readline();",
    ],
    "Java": ["public class Main {\n  public static void main(String args[]) { System.out.println(1); }\n}"],
    "Kotlin": [
        "import java.util.*\nfun main(args : Array<String>) {\n  val input = Scanner(System.`in`)\n}",
        "fun main() {\n  repeat(readln().toInt()) { println(1) }\n}",
    ],
    "Scala": ["import scala.io.StdIn._\nobject Solution extends App {\n  val n = readLine.toInt\n}"],
    "C#": [
        "using System;\nclass S { static void Main(string[] a) { Console.WriteLine(int.Parse(Console.ReadLine())); } }"
    ],
    "Rust": ['use std::io;\nfn main() {\n    for i in 0..3 { println!("{}", i); }\n}'],
    "Go": ['package main\nimport "fmt"\nfunc main() {\n\tvar n int\n\tfmt.Scan(&n)\n}'],
    "Swift": ["let n = Int(readLine()!)!\nfor i in 0..<n { print(i) }"],
    "Pascal": ["var n, i: longint;\nbegin\n  readln(n);\n  for i := 1 to n do writeln(i);\nend."],
    "Ruby": ["gets.to_i.times do\n  puts gets.to_i\nend"],
    "PHP": ['<?php\nfscanf(STDIN, "%d", $N);\necho("A\\n");'],
    "Perl": ["use strict;\nchomp(my $n = <STDIN>);\nprint $n;"],
    "Haskell": ["import Control.Monad\nmain :: IO ()\nmain = getLine >>= putStrLn"],
    "Lua": ["n = tonumber(io.read())\nfor i = 1, n do\n  print(i)\nend"],
}

_RECOGNISE = """
import { readFileSync } from "node:fs";
import { LANGUAGES, recognise } from "./web/js/runners/languages.js";
const labelOf = (program) => LANGUAGES.find(({ id }) => id === recognise(program)).label;
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(labelOf)));
"""


@pytest.fixture(scope="module")
def labels():
    programs = [program for each in PROGRAMS.values() for program in each]
    command = ["node", "--input-type=module", "--eval", _RECOGNISE]
    output = subprocess.check_output(command, cwd=ROOT, input=json.dumps(programs), text=True)
    return dict(zip(programs, json.loads(output), strict=True))


@pytest.mark.parametrize("label", PROGRAMS)
def test_each_language_is_recognised(labels, label):
    assert {program: labels[program] for program in PROGRAMS[label] if labels[program] != label} == {}
