// Builds a program as a judge would. Judges differ in their compilers, so a program is turned away only once it has
// failed in each way that could help: with its clashing names changed, the whole library, fewer types widened, and
// another dialect.

import { fact } from "../facts.js";
import { isBadSyntax, isVisitorsFault, lackBehind } from "./blame.js";
import { diagnosticsOf, ownLine, printed, SOURCE, warningsOf } from "./diagnostics.js";
import { dialectsFor } from "./dialects.js";
import { clashingNames, mended, notesOnHabits, withPlainMain } from "./habits.js";
import { withArgumentsWatched } from "./order.js";
import { tokensOf } from "./tokens.js";
import { narrower, WIDEST, widened, withoutWidening } from "./widths.js";

/** @typedef {import("./dialects.js").Dialect} Dialect */
/** @typedef {import("../facts.js").Fact} Fact */
/**
 * @typedef {object} Attempt
 * @property {Uint8Array} [wasm]
 * @property {boolean} [hasLongDouble] whether it computes with that type. Many programs only give it a short name
 * @property {string} log
 * @property {import("./diagnostics.js").Diagnostic[]} errors
 * @property {import("./widths.js").Version} version
 * @property {string[]} renamed
 * @property {boolean} [isPlainlyWrong]
 */
/**
 * @typedef {object} Built
 * @property {import("./execution.js").Executable} [executable]
 * @property {import("../serve.js").Report} [failure] in its place
 * @property {Fact[]} notes
 * @property {Fact[]} excuses
 * @property {Fact[]} slowness
 */

/** One error can hide the next. */
const MOST_MENDS = 4;

/** @param {import("../serve.js").Report} failure */
export function unbuilt(failure) {
  return { failure, notes: [], excuses: [], slowness: [] };
}

export class Builder {
  #toolchain;
  #headers;
  #program;
  #language;
  #includes;
  #prepareHeaders;

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {import("./precompiled.js").PrecompiledHeaders} headers
   * @param {string} program
   * @param {string} language
   * @param {import("./includes.js").Includes} includes
   * @param {() => Promise<void>} prepareHeaders makes the next part of the headers
   */
  constructor(toolchain, headers, program, language, includes, prepareHeaders) {
    this.#toolchain = toolchain;
    this.#headers = headers;
    this.#program = program;
    this.#language = language;
    this.#includes = includes;
    this.#prepareHeaders = prepareHeaders;
  }

  /** @returns {Promise<Built>} */
  async build() {
    this.#includes.supply(this.#program);
    const own = tokensOf(this.#program);
    const tokens = [...own, ...this.#includes.tokens];
    if (!tokens.some(({ text }) => text === "main")) return unbuilt({ ending: "uncompiled", cause: fact("no-main") });
    const [usual, ...others] = dialectsFor(this.#language);
    while (usual.isPrecompiled && (!this.#headers.count || this.#headers.lacksHeaderOf(tokens)))
      await this.#prepareHeaders();
    let attempt = await this.#widest(usual);
    const other = others.find(({ cures }) => !attempt.wasm && cures?.test(attempt.log));
    const second = other && (await this.#widest(other));
    // What passes for C may be C++ with a mistake further down.
    const isFurther = (/** @type {Attempt} */ it) => Number(ownLine(it.errors[0])) > Number(ownLine(attempt.errors[0]));
    if (second && (second.wasm || isFurther(second))) attempt = second;

    const { wasm, log, version, renamed, hasLongDouble } = attempt;
    if (!wasm) return unbuilt(this.#refusal(attempt));
    const has = (/** @type {string} */ word) => tokens.some(({ text }) => text === word);
    return {
      executable: { wasm, catches: has("catch"), narrowLengths: version.narrowLengths },
      notes: [...notesOnHabits(own, renamed), ...warningsOf(log), ...version.notes],
      excuses: [...version.excuses, ...this.#includes.excuses],
      slowness: [fact("slower-here"), ...(hasLongDouble ? [fact("slow-long-double")] : [])],
    };
  }

  /**
   * The widest version that compiles. If none does: the one with a plain mistake, or else the widest.
   * @param {Dialect} dialect
   * @returns {Promise<Attempt>}
   */
  async #widest(dialect) {
    const widest = await this.#mended(WIDEST, dialect);
    if (widest.wasm) return widest;
    if (await this.#isPlainlyWrong(widest, dialect)) return { ...widest, isPlainlyWrong: true };
    const linesOf = (/** @type {Attempt["errors"]} */ errors) =>
      errors.flatMap((error) => [error, ...error.notes].flatMap(({ line }) => line ?? []));
    const twins = widest.errors.filter(({ text }) => /redefinition|redeclared/.test(text));
    const refused = widest.errors.flatMap((error) => ownLine(error) ?? []);
    const tried = new Set([widened(this.#program, WIDEST).source]);
    for (const widening of narrower(linesOf(twins), refused)) {
      const { source } = widened(this.#program, widening);
      if (tried.has(source)) continue;
      tried.add(source);
      const attempt = await this.#mended(widening, dialect);
      if (attempt.wasm) return attempt;
      if (await this.#isPlainlyWrong(attempt, dialect)) return { ...attempt, isPlainlyWrong: true };
    }
    return widest;
  }

  /**
   * @param {import("./widths.js").Widening} widening
   * @param {Dialect} dialect
   * @returns {Promise<Attempt>}
   */
  async #mended(widening, dialect) {
    const version = widened(this.#program, widening);
    /** @type {string[]} */
    const renamed = [];
    for (let source = withPlainMain(version.source), round = 0; ; round++) {
      const { wasm, log, hasLongDouble } = await this.#watchedOrPlain(source, dialect);
      const ownLog = withoutWidening(log).replace(/\b(\w+)_\b/g, (word, name) =>
        renamed.includes(name) ? name : word,
      );
      const attempt = { wasm, hasLongDouble, log: ownLog, errors: diagnosticsOf(ownLog, "error"), version, renamed };
      if (wasm) return attempt;
      if (!attempt.errors.length) throw new Error(log);
      const errors = diagnosticsOf(log, "error");
      if (this.#includes.narrowAt(errors)) continue;
      const next = round < MOST_MENDS ? mended(source, errors) : source;
      const mayLackHeaders = dialect.isPrecompiled && !this.#headers.isWhole && !isBadSyntax(errors, this.#language);
      if (next !== source) renamed.push(...clashingNames(errors));
      else if (mayLackHeaders && errors[0].place !== "wasm-ld") await this.#prepareHeaders();
      else return { ...attempt, version: { ...version, source } };
      source = next;
    }
  }

  /**
   * What looks like a call among arguments may be none, or may give no value. The program then compiles only as it is.
   * @param {string} source
   * @param {Dialect} dialect
   */
  async #watchedOrPlain(source, dialect) {
    const watched = withArgumentsWatched(source);
    const built = await this.#compileAndLink(watched, dialect);
    return built.wasm || watched === source ? built : this.#compileAndLink(source, dialect);
  }

  /**
   * @param {string} source
   * @param {Dialect} dialect
   * @returns {Promise<Pick<Attempt, "wasm" | "log" | "hasLongDouble">>}
   */
  async #compileAndLink(source, { language, options, isPrecompiled }) {
    const toolchain = this.#toolchain;
    const name = SOURCE[language];
    toolchain.write(name, new TextEncoder().encode(source));
    const headers = isPrecompiled ? this.#headers.options : [];
    const compiled = await toolchain.compile(language, [...options, ...headers, "-emit-obj", name, "-o", "program.o"]);
    if (!compiled.succeeded) return compiled;
    const linked = await toolchain.link(language, ["program.o", "-o", "linked.wasm"]);
    // An object file names the routines that it imports near its start. All of it may be too long for a string.
    const start = new TextDecoder().decode(toolchain.take("program.o").subarray(0, 2 ** 20));
    const hasLongDouble = /__(add|sub|mul|div)tf3/.test(start);
    if (!linked.succeeded) return linked;
    return { wasm: toolchain.take("linked.wasm").slice(), log: compiled.log, hasLongDouble };
  }

  /**
   * Whether an attempt's first error is the visitor's, and owes nothing to what was rewritten.
   * @param {Attempt} attempt
   * @param {Dialect} dialect
   */
  async #isPlainlyWrong({ errors, version, renamed }, dialect) {
    if (isBadSyntax(errors, this.#language)) return true;
    const [{ text, line, notes }] = errors;
    if (!isVisitorsFault(errors, this.#language)) return false;
    if (text.startsWith("redefinition")) {
      // Two overloads may be the same only here, through a type that is named anywhere. With a judge's types they differ.
      const twins = this.#program.split("\n").map((_, index) => index + 1);
      const asOnAJudge = await this.#mended({ kinds: [], spared: [], twins }, dialect);
      return asOnAJudge.errors[0]?.line === line;
    }
    // A type that was widened on another line can be the cause, as when the library wants a pointer to a size.
    if ([text, ...notes.map((note) => note.text)].some((each) => /\blong\b/.test(each))) {
      const unwidened = await this.#mended({ kinds: [], spared: [], twins: [] }, dialect);
      if (!unwidened.errors.some((error) => error.line === line)) return false;
    }
    const changes = new RegExp(["\\blong\\b", "__judge_", ...renamed.map((name) => `\\b${name}_\\b`)].join("|"), "g");
    const count = (/** @type {string} */ whole) => whole.split("\n")[Number(line) - 1]?.match(changes)?.length;
    return count(version.source) === count(this.#program);
  }

  /**
   * @param {Attempt} attempt
   * @returns {import("../serve.js").Report}
   */
  #refusal(attempt) {
    const [first] = attempt.errors;
    const line = ownLine(first) && Math.min(Number(ownLine(first)), this.#program.split("\n").length);
    const report = { errors: printed(attempt.errors, this.#program, attempt.version.source), line };
    if (attempt.isPlainlyWrong) return { ...report, ending: "uncompiled", cause: fact("compiler-error", first.text) };
    return { ...report, ending: "unsupported", cause: { ...lackBehind(first, this.#language), line } };
  }
}
