// The languages that "Your program" may be in, and how to tell them apart.

import { canRun } from "./runners.js";

/**
 * Each language's clues: phrases that are common in it and rare in the others. None can match far beyond its start,
 * so that recognising takes linear time. A tie goes to the earlier language.
 * @type {[id: string, label: string, clues: RegExp[]][]}
 */
const CLUES = [
  [
    "python",
    "Python",
    [
      /^[ \t]*(def \w+\(|elif |from [\w.]+ import )/m,
      /^import [\w., ]+$/m,
      /\b(raw_)?input\(\)/,
      /\b(in x?range|map)\((int\b|\w+\):)/,
      /^[ \t]*(if|for|while|else|with|try)\b[^\n{;]{0,200}:$/m,
      /\bsys\.(stdin|stdout|setrecursionlimit)|\bopen\(0\)/,
      /\bint\(|\b(True|False|None)\b/,
      /\bfor \w+(, ?\w+)* in [^\n{]{1,200}[:\])]$/m,
    ],
  ],
  ["c", "C", []],
  [
    "cpp",
    "C++",
    [
      /^[ \t]*#[ \t]*(include|define|pragma)\b/m,
      /\b(int|signed) main\s?\(/,
      /\bscanf\s?\(|\bcin\s?>>/,
      /\blong long\b|\bstd::(cin|cout)/,
      /using namespace \w/,
    ],
  ],
  [
    "javascript",
    "JavaScript",
    [
      /\bconsole\.(log|error)\(/,
      /\breadline\(\)[;).,]|\b(const|let|var) \w+ ?= ?\+?readline\(/,
      /\brequire\(["']|\bfrom ["']/,
      /\bprocess\.(stdin|stdout|exit)/,
      /\bfunction\*? ?\w*\s?\(.{0,100}\)\s?\{|\) ?=> ?[{(\w]/,
      /[=!]==/,
      /\b(parseInt|BigInt|Number)\b(?<!\.parseInt)/,
      /\bfor ?\((let|const|var) /,
      /(?<![.\w])readline\(\)/,
    ],
  ],
  ["typescript", "TypeScript", []],
  [
    "java",
    "Java",
    [
      /^import java\./m,
      /\bstatic void main\s?\(/,
      /\bSystem\.(out|in|err)\b/,
      /\bnew (Scanner|BufferedReader)\b/,
      /\bString(\[\]| \w+\[\])/,
    ],
  ],
  [
    "kotlin",
    "Kotlin",
    [
      /\bfun main\s?\(/,
      /\bfun \w+\(/,
      /\breadLine\(\)!!|\breadln\(\)|System\.`in`/,
      /\.to(Int|Long)\(\)/,
      /\bval \w+ = /,
      /\brepeat\(.{1,40}\) ?\{|\bin \d+ ?(until|\.\.) ?\w+\)/,
    ],
  ],
  [
    "scala",
    "Scala",
    [
      /\bobject \w+ (extends App )?\{/,
      /^import scala\./m,
      /\bdef main\(\w+: Array/,
      /\bfor ?\(\w+ <- /,
      /\.to(Int|Long)\b(?!\()/,
    ],
  ],
  [
    "csharp",
    "C#",
    [/^using System\b/m, /\bConsole\.(Write|Read)(Line)?\(/, /\bstatic (void|int) Main\s?\(/, /\b(int|long)\.Parse\b/],
  ],
  [
    "rust",
    "Rust",
    [/\bfn main\(\)/, /^use (std|proconio)::/m, /\b(e?println|writeln|input)!/, /\blet mut \w/, /\.unwrap\(\)/],
  ],
  ["go", "Go", [/^package main$/m, /\bfunc main\(\)/, /\bfmt\.[A-Z]\w+\(/, /\bfor \w+ := /]],
  [
    "swift",
    "Swift",
    [
      /^import (Foundation|Glibc)$/m,
      /\breadLine\(\)!(?!!)/,
      /\bin \d+ ?\.\.[.<]/,
      /\bfunc \w+\(.{0,100}\) -> /,
      /\bInt\(readLine/,
    ],
  ],
  [
    "pascal",
    "Pascal",
    [
      /^[ \t]*program \w+;/im,
      /^[ \t]*end\.$/im,
      /\b(readln|writeln)\s?\(.{0,100}\);/i,
      /\bfor \w+ ?:= ?\w+ (down)?to /i,
      /: ?(integer|longint|int64);/i,
    ],
  ],
  [
    "ruby",
    "Ruby",
    [/\bgets(\.\w+|$)/m, /\.to_i\b|&:\w/, /\.(times|each) (do|\{)/, /^[ \t]*puts[ (][^;\n]{0,200}$/m, /^[ \t]*end$/m],
  ],
  ["php", "PHP", [/<\?php/, /\bSTDIN\b(?!>)/, /\becho\b.{0,200};/, /\$\w+ ?= /, /\(\$\w+/]],
  ["perl", "Perl", [/<(STDIN)?>[;)]/, /\bmy [$@%(]/, /^use (strict|warnings);/m, /\bchomp\b/, /\$\w+ ?= /]],
  [
    "haskell",
    "Haskell",
    [
      /^main (::|=) /m,
      /\b(getLine|getContents|readLn)\b/,
      /\bputStrLn\b|\binteract\b/,
      /^import (qualified |Data\.|Control\.|System\.)/m,
      /^\w+ :: /m,
    ],
  ],
  ["lua", "Lua", [/\bio\.(read|write|lines)\(/, /^[ \t]*local \w/m, /\btonumber\(/, /\b(then|do)$/m, /^[ \t]*end$/m]],
  ["other", "Another language", []],
];

const ONLY_CPP = /#[ \t]*include[ \t]*(<[\w/]+>|.bits\/)|\b(namespace|template|class|cin|cout)\b|::/;
/** A type where JavaScript can have no colon. In `{ i, value: number }` and `ok ? f(x) : number` it is a variable. */
const ONLY_TYPESCRIPT =
  /(\b(const|let|var) \w+|\([^(){}?"`]{0,200}\w): ?(number|string|bigint|boolean|any)\b|\): ?(number|string|bigint|boolean|void)(\[\])* ?(\{|=>)/;
const COMMENTS = /^[ \t]*(\/\/|# (?! *include)).*|\/\*[\s\S]*?(\*\/|$(?![\s\S]))|"""[\s\S]*?("""|$(?![\s\S]))/gm;
const MOST_READ = 30_000;

/** @type {{id: string, label: string, runs: boolean}[]} `runs` says whether the page can run it */
export const LANGUAGES = CLUES.map(([id, label]) => ({ id, label, runs: canRun(id) }));

/**
 * The id of the language that a program seems to be in.
 * @param {string} program
 */
export function recognise(program) {
  const code = program.trimStart().slice(0, MOST_READ).replace(COMMENTS, "");
  const scores = CLUES.map(([, , clues]) => clues.filter((clue) => clue.test(code)).length);
  const [id] = /^[ \t]*#[ \t]*include[ \t]*[<"]/m.test(code) ? ["cpp"] : CLUES[scores.indexOf(Math.max(...scores))];
  if (id === "cpp") return ONLY_CPP.test(code) ? id : "c";
  return id === "javascript" && ONLY_TYPESCRIPT.test(code) ? "typescript" : id;
}
