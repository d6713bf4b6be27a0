// Builds a program as a judge would. Judges differ in their compilers, so a program is turned away only once it has
// failed in each way that could help: with its clashing names changed, the whole library, fewer types widened, and
// another dialect.

import { fact } from "../facts.js";
import { isBadSyntax, isVisitorsFault, lackBehind } from "./blame.js";
import { diagnosticsOf, ownLine, printed, SOURCE, warningsOf } from "./diagnostics.js";
import { dialectsFor } from "./dialects.js";
import { clashingNames, doubtsOnOrder, mended, notesOnHabits, withPlainMain } from "./habits.js";
import { tokensOf } from "./tokens.js";
import { narrower, WIDEST, widened, withoutWidening } from "./widths.js";

/** @typedef {import("./dialects.js").Dialect} Dialect */
/** @typedef {import("../facts.js").Fact} Fact */
/**
 * @typedef {object} Attempt
 * @property {Uint8Array} [wasm]
 * @property {string} log
 * @property {import("./diagnostics.js").Diagnostic[]} errors
 * @property {import("./widths.js").Version} version
 * @property {string[]} renamed
 */
/**
 * @typedef {object} Built
 * @property {import("./execution.js").Executable} [executable]
 * @property {import("../serve.js").Report} [failure] in its place
 * @property {Fact[]} notes
 * @property {Fact[]} doubts
 * @property {Fact[]} slowness
 */

/** One error can hide the next. */
const MOST_MENDS = 4;

/** @param {import("../serve.js").Report} failure */
export function unbuilt(failure) {
  return { failure, notes: [], doubts: [], slowness: [] };
}

export class Builder {
  #toolchain;
  #headers;
  #program;
  #tokens;
  #prepareHeaders;

  /**
   * @param {import("./toolchain.js").Toolchain} toolchain
   * @param {import("./precompiled.js").PrecompiledHeaders} headers
   * @param {string} program
   * @param {() => Promise<void>} prepareHeaders makes the next part of the headers
   */
  constructor(toolchain, headers, program, prepareHeaders) {
    this.#toolchain = toolchain;
    this.#headers = headers;
    this.#program = program;
    this.#tokens = tokensOf(program);
    this.#prepareHeaders = prepareHeaders;
  }

  /**
   * @param {string} language
   * @returns {Promise<Built>}
   */
  async build(language) {
    const tokens = this.#tokens;
    if (!tokens.some(({ text }) => text === "main")) return unbuilt({ ending: "uncompiled", cause: fact("no-main") });
    const [usual, ...others] = dialectsFor(language);
    while (usual.isPrecompiled && (!this.#headers.count || this.#headers.lacksHeaderOf(tokens)))
      await this.#prepareHeaders();
    let attempt = await this.#widest(usual);
    const other = others.find(({ cures }) => !attempt.wasm && cures?.test(attempt.log));
    const second = other && (await this.#widest(other));
    // What passes for C may be C++ with a mistake further down.
    const isFurther = (/** @type {Attempt} */ it) => Number(ownLine(it.errors[0])) > Number(ownLine(attempt.errors[0]));
    if (second && (second.wasm || isFurther(second))) attempt = second;

    const { wasm, log, version, renamed } = attempt;
    if (!wasm) return unbuilt(this.#refusal(attempt, language));
    const has = (/** @type {string} */ word) => tokens.some(({ text }) => text === word);
    const hasLongDouble = tokens.some(({ text }, index) => text === "double" && tokens[index - 1]?.text === "long");
    const order = doubtsOnOrder(tokens);
    return {
      executable: { wasm, catches: has("catch"), narrowLengths: version.narrowLengths },
      notes: [...notesOnHabits(tokens, renamed), ...warningsOf(log), ...version.notes, ...order.map(asNote)],
      doubts: [...version.doubts, ...order],
      slowness: [fact("slower-here"), ...(hasLongDouble ? [fact("slow-long-double")] : [])],
    };
  }

  /**
   * The widest version that compiles. If none does: the one with a plain mistake, or else the widest.
   * @param {Dialect} dialect
   */
  async #widest(dialect) {
    const widest = await this.#mended(WIDEST, dialect);
    if (widest.wasm || this.#isPlainlyWrong(widest)) return widest;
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
      if (attempt.wasm || this.#isPlainlyWrong(attempt)) return attempt;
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
      const { wasm, log } = await this.#compileAndLink(source, dialect);
      const ownLog = withoutWidening(log).replace(/\b(\w+)_\b/g, (word, name) =>
        renamed.includes(name) ? name : word,
      );
      const attempt = { wasm, log: ownLog, errors: diagnosticsOf(ownLog, "error"), version, renamed };
      if (wasm) return attempt;
      if (!attempt.errors.length) throw new Error(log);
      const errors = diagnosticsOf(log, "error");
      const next = round < MOST_MENDS ? mended(source, errors) : source;
      const mayLackHeaders = dialect.isPrecompiled && !this.#headers.isWhole && !isBadSyntax(errors, this.#tokens);
      if (next !== source) renamed.push(...clashingNames(errors));
      else if (mayLackHeaders && errors[0].place !== "wasm-ld") await this.#prepareHeaders();
      else return { ...attempt, version: { ...version, source } };
      source = next;
    }
  }

  /**
   * @param {string} source
   * @param {Dialect} dialect
   * @returns {Promise<{wasm?: Uint8Array, log: string}>}
   */
  async #compileAndLink(source, { language, options, isPrecompiled }) {
    const toolchain = this.#toolchain;
    const name = SOURCE[language];
    toolchain.write(name, new TextEncoder().encode(source));
    const headers = isPrecompiled ? this.#headers.options : [];
    const compiled = await toolchain.compile(language, [...options, ...headers, "-emit-obj", name, "-o", "program.o"]);
    if (!compiled.succeeded) return compiled;
    const linked = await toolchain.link(language, ["program.o", "-o", "linked.wasm"]);
    toolchain.take("program.o");
    return linked.succeeded ? { wasm: toolchain.take("linked.wasm").slice(), log: compiled.log } : linked;
  }

  /**
   * Whether an attempt's first error is the visitor's, and owes nothing to what was rewritten.
   * @param {Attempt} attempt
   */
  #isPlainlyWrong({ errors, version, renamed }) {
    const [{ text, line }] = errors;
    // Two overloads may have become the same through a type that is named anywhere.
    const scope = (/** @type {string} */ whole) =>
      text.startsWith("redefinition") ? whole : (whole.split("\n")[Number(line) - 1] ?? "");
    const widths = (/** @type {string} */ whole) => scope(whole).match(/\blong\b|__judge_/g)?.length;
    const isWidened = widths(version.source) !== widths(this.#program);
    return !isWidened && (renamed.length ? isBadSyntax : isVisitorsFault)(errors, this.#tokens);
  }

  /**
   * @param {Attempt} attempt
   * @param {string} language
   * @returns {import("../serve.js").Report}
   */
  #refusal(attempt, language) {
    const [first] = attempt.errors;
    const line = ownLine(first) && Math.min(Number(ownLine(first)), this.#program.split("\n").length);
    const report = { errors: printed(attempt.errors, this.#program, attempt.version.source), line };
    if (this.#isPlainlyWrong(attempt))
      return { ...report, ending: "uncompiled", cause: fact("compiler-error", first.text) };
    return { ...report, ending: "unsupported", cause: { ...lackBehind(first, language), line } };
  }
}

/**
 * A pass ignores doubts, and the order of arguments could also make a judge fail what passes here.
 * @param {Fact} doubt
 */
function asNote(doubt) {
  return { ...fact("argument-order-note", ...doubt.arguments), line: doubt.line };
}
