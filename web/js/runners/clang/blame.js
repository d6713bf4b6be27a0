// Decides from Clang's own errors whose fault it is that a program does not compile. This compiler is not the judge's,
// so an error is the visitor's when it is of a kind that every compiler gives, about things that every library has alike.

import { fact } from "../facts.js";
import { MOST_MEMORY } from "../limits.js";

/** @typedef {import("./diagnostics.js").Diagnostic} Diagnostic */

/** @param {string} lines an alternative on each */
const anyOf = (lines) => new RegExp(lines.trim().split(/\n\s*/).join("|"));

const SYNTAX = anyOf(String.raw`
  ^expected (?!namespace name|class name|'\(' for function-style|a type|a qualified)
  ^(extraneous|missing terminating|unterminated|invalid preprocessing directive|unexpected character)
  ^character <U\+\w+> not allowed
  ^#(endif|else|elif) without
  ^'(break|continue|case|default)' statement not`);
const UNKNOWN_NAME =
  /^(?:use of undeclared identifier|unknown type name|no (?:template|member|type) named|undefined symbol:) '?([\w:]+)/;
const MISUSE = anyOf(String.raw`
  ^too (few|many) (template )?arguments
  ^use of class template '[\w:]+' requires template arguments
  ^no matching (function|member function|constructor|conversion)
  ^no viable (conversion|overloaded|constructor or deduction guide)
  ^invalid (operands to binary|argument type .* to unary|range) expression
  ^(cannot initialize|initializing|assigning to|passing|returning) .*type
  ^(non-const lvalue reference to|binding reference of) type
  ^(expression|array type .*) is not assignable
  ^cannot (assign to|increment value|decrement value|take the address of an rvalue)
  ^(subscripted value|array subscript) is not an
  ^type .* does not provide a (subscript|call) operator
  ^(called object|member reference( base)?) type
  ^reference to (non-static member function must be called|overloaded function could not be resolved)
  ^(incompatible operand types|excess elements in|invalid digit|use of undeclared label)
  ^(declaration of .* requires an initializer|default initialization of an object of const type '[\w ]+'$)
  ^indirection requires pointer
  ^comparison between pointer and integer
  ^(value of type .* is not contextually convertible|statement requires expression of (integer|scalar) type)
  ^'this' argument to member function .* not marked const
  ^'\w+' is a private member
  ^variable '\w+' cannot be implicitly captured
  ^variable has incomplete type
  ^definition of variable with array type needs an explicit size
  ^variable length array declaration not allowed at file scope
  ^duplicate (case value|member|symbol)
  ^'main' must return 'int'`);
const DECLARED_TWICE = /^(redefinition of|conflicting types for|functions that differ only)/;
/** The errors inside the library that are plain: a type with no order or no hash, and `max(a, b, c)`. */
const MISUSE_OF_LIBRARY = anyOf(String.raw`
  ^invalid operands to binary expression \('(const )?[a-zA-Z]\w*' and '(const )?[a-zA-Z]\w*'\)
  ^no matching function for call to object of type '(const )?std::(less|greater)<void>'
  ^call to implicitly-deleted default constructor of .*'std::hash<std::(pair|tuple|array|vector<(?!bool))
  ^called object type '[\w ]+' is not a function`);

/** Names that some judge's library has and this one lacks: GCC's own, Linux's, MSVC's and the latest standard's. */
const ELSEWHERE = anyOf(String.raw`
  ^_
  ^([cw]?rope|char_producer|sequence_buffer|slist|power|hash_(multi)?(map|set)|tr[12]|dynamic_bitset|sfmt\w+|stdio_\w+)$
  ^((select|project)(1st|2nd)|(compose|constant)[012]|random_sample(_n)?|subtractive_rng|\w+_(3way|allocator))$
  ^(trie\w*|list_update|basic_(branch|hash_table)|null_\w+|\w+_(tag|traits|policy|fn|trigger|hashing|update|iterator))$
  ^(v?fork|pipe|popen|wait(pid)?|exec[lv]p?e?|getp?pid|get[ug]id|alarm|kill|dup2?|tmpfile|sig\w+|[gs]etitimer|\w*jmp(_buf)?)$
  ^(madvise|mlock\w*|s?brk|\w+context(_t)?|pthread_\w+|sched_\w+|cpu_set_t|backtrace|mallopt|malloc_\w+|\w+_unlocked)$
  ^(u_?(char|short|int|long)|M_\w+l|(sqrt|fabs|pow|exp|log|sin|cos|floor|ceil)(q|f128)|(MADV|RUSAGE|RLIMIT|CLOCK)_\w+)$
  ^(u?[il]toa|str(rev|lwr|upr|n?icmp|cmpi|n?set)|getche?|clrscr|Sleep|\w+_s|\w+_nolock)$
  ^(beta|riemann_zeta|expint|hermite|laguerre|legendre|generator|stacktrace|move_only_function|float\d+_t)$`);
/** Parts of the library that are not quite the same on a judge, as an error prints them. */
const OTHER_THERE = /__(int128|float128|bit_|gnu_)|\b(ranges|views|chrono|execution)\b/;
const NESTED_FUNCTION = "function definition is not allowed here";

/**
 * Whether no compiler could read on from an error, whatever its library holds.
 * @param {Diagnostic[]} errors
 * @param {string} language
 */
export function isBadSyntax([{ text, line, notes }, ...later], language) {
  // In C it may be GCC's nested function, unless a brace is missing.
  if (text === NESTED_FUNCTION) return language !== "c" || later.some((error) => error.text === "expected '}'");
  const isFromLibrary = notes.some((note) => !note.line && note.text.startsWith("expanded from macro"));
  return line !== null && SYNTAX.test(text) && !isFromLibrary;
}

/**
 * @param {Diagnostic[]} errors
 * @param {string} language
 */
export function isVisitorsFault(errors, language) {
  if (isBadSyntax(errors, language)) return true;
  const [{ text, line, place, notes }] = errors;
  const [, name] = UNKNOWN_NAME.exec(text) ?? [];
  if (name && ELSEWHERE.test(name)) return false;
  // GCC may need no definition of a class's constant, having put its value in place.
  if (place === "wasm-ld") return name ? !name.includes("::") || text.includes("(") : MISUSE.test(text);
  if (!line) return MISUSE_OF_LIBRARY.test(text);
  if (DECLARED_TWICE.test(text)) return notes.every((note) => note.line);
  // A note tells why an overload was turned down. Those of `<<` are too many to mean anything.
  const reasons = text.startsWith("invalid operands") ? [] : notes.map((note) => note.text);
  return (Boolean(name) || MISUSE.test(text)) && ![text, ...reasons].some((each) => OTHER_THERE.test(each));
}

/**
 * What the page lacks, for an error that is not plainly the visitor's.
 * @param {Diagnostic} error
 * @param {string} language
 */
export function lackBehind({ text }, language) {
  const [, header] = /^'(.*)' file not found/.exec(text) ?? [];
  if (header?.startsWith("atcoder/")) return fact("no-atcoder", header);
  if (header) return fact(header.endsWith("testlib.h") ? "no-testlib" : "no-header", header);
  if (text === NESTED_FUNCTION && language === "c") return fact("no-nested-functions");
  if (/\b(in asm|inline asm|asm statement)\b|'_+(mm\d*_|m\d{3}|builtin_ia32)|'_\w+_u(32|64)'/.test(text))
    return fact("no-x86");
  if (/(maximum|initial) memory too|array is too large/.test(text))
    return fact("no-room-for-arrays", MOST_MEMORY / 2 ** 20);
  return fact("may-compile", text);
}
