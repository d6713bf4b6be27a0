"""Telling a program's language, and editing it."""

import pytest
from playwright.sync_api import expect

from tests.support import gallery, gallery_cpp, gallery_js, gallery_python

PROGRAMS = {
    "Python": [
        *gallery.RIGHT.values(),
        *(example.program for example in gallery_python.IN_THE_PAGE.values()),
        "n=int(input())\nexec('print(1);'*n)",
        '"""#include <stdio.h> was too slow"""\n# console.log(x)\nimport sys\nn = int(sys.stdin.readline())',
        "import sys\nreadline = sys.stdin.readline\nfor _ in range(int(readline())):\n    print(int(readline()))",
    ],
    "C": [gallery_cpp.PORTABLE["old C"].program, "#include<stdio.h>\n/* no class, no cin */\nint main(){return 0;}"],
    "C++": [gallery_cpp.RISK, gallery_cpp.BO, gallery_cpp.SMOOTH, '# include "bits/stdc++.h"\nint main(){}'],
    "JavaScript": [
        *(example.program for example in gallery_js.IN_THE_PAGE.values()),
        "for(n=readline();n--;)print(1)",
        "const N = parseInt(readline());",
    ],
    "TypeScript": ["const n: number = parseInt(readline());\nconsole.log(n);"],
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


def test_each_language_is_recognised(started):
    pad = started()
    chosen = pad.page.get_by_label("Language").locator("option:checked")
    for label, programs in PROGRAMS.items():
        for program in programs:
            pad.paste("package main\nfunc main() {}" if label != "Go" else "<?php", "Your program")
            expect(chosen).not_to_have_text(label)
            pad.paste(program, "Your program")
            expect(chosen, program).to_have_text(label)


def test_a_language_that_cannot_run_is_named_and_can_be_overridden(pad):
    assert "cannot run Java." in pad.open("smooth").find_bug(PROGRAMS["Java"][0])
    expect(pad.finding).to_have_attribute("data-result", "unjudged")
    assert "SyntaxError" in pad.find_bug(PROGRAMS["Java"][0], language="Python")


@pytest.mark.firefox
def test_code_is_coloured_and_tab_indents_until_escape(pad):
    pad.open().paste("while True:\npass", "Your program")
    box = pad.box("Your program")
    expect(box.locator(".code-keyword")).to_have_text(["while", "True", "pass"])
    for key in ("Home", "Tab"):
        box.press(key)
    assert pad.text("Your program") == "while True:\n    pass"
    box.press("Escape")
    pad.page.evaluate("{ const now = Date.now; Date.now = () => now() + 60_000; 0 }")  # A slow hand.
    box.press("Tab")
    expect(box).not_to_be_focused()
    assert pad.text("Your program") == "while True:\n    pass"
    box.press("Tab")
    assert pad.text("Your program") == "while True:\n        pass"
