// Lets a program recurse as deep as on a judge. A browser's stack holds about a megabyte, but with JSPI a call can wait
// while another runs on a stack of its own. So each function that may recurse gets a wrapper, which adds up the sizes of
// the calls on the stack and moves to a new one when that is nearly full. The wrappers take time, so a program gets them
// only after it has filled the plain stack.
//
// The program's own code keeps its places, since the debugging information refers to them. Only its calls are redirected.

import { fact, stackFull } from "../facts.js";
import { Halt } from "./sanitizer.js";
import { CALL, CALL_INDIRECT, END, extended, joined, number, Reader, SECTION, sectionsOf } from "./wasm.js";

/** Frames are only estimated, and calls that cannot recurse are not counted, so this is well under a stack's real size. */
const BYTES_PER_STACK = 256 * 1024;
/** What a call and its wrapper take besides the local variables. */
const FRAME_BYTES = 64;
const BYTES_PER_LOCAL = 8;
/** About what a judge's 256 MB hold. */
const MOST_CALLS = 5_000_000;
const MOST_STACKS = 3000;
/** If the stacks are full with fewer calls than this, their frames are far larger here than on a judge. */
const JUDGES_CALLS = 1_000_000;

const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
/** Each type of value, with the instruction that gives its zero. */
const ZEROS = new Map([
  [I32, [0x41, 0]],
  [I64, [0x42, 0]],
  [F32, [0x43, ...Array(4).fill(0)]],
  [F64, [0x44, ...Array(8).fill(0)]],
]);
const [IF, RETURN, ADD, SUBTRACT, IS_ABOVE, NO_RESULT] = [0x04, 0x0f, 0x6a, 0x6b, 0x4b, 0x40];
const withOperand = (/** @type {number} */ opcode) => (/** @type {number} */ operand) => [opcode, ...number(operand)];
const [call, getLocal, getGlobal, setGlobal, constant] = [CALL, 0x20, 0x23, 0x24, 0x41].map(withOperand);
const sized = (/** @type {number[]} */ bytes) => [...number(bytes.length), ...bytes];
const exported = (/** @type {string} */ name, /** @type {number} */ kind, /** @type {number} */ index) => [
  ...sized([...new TextEncoder().encode(name)]),
  kind,
  ...number(index),
];

/**
 * The import `new_stack`, for one run.
 * @param {() => any} exportsOf
 * @param {(error: unknown) => void} abandon hears what ends the program on a further stack. The calls below that are
 *   left waiting, since unwinding a million of them takes seconds
 */
export function newStack(exportsOf, abandon) {
  const { Suspending, promising } = /** @type {any} */ (WebAssembly);
  let stacks = 0;
  const runOnNewStack = async (/** @type {number} */ index) => {
    const { used, calls, [index]: entry } = exportsOf();
    if (++stacks > MOST_STACKS || calls.value > MOST_CALLS) {
      throw calls.value < JUDGES_CALLS
        ? new Halt("too deep", stackFull(calls.value))
        : new Halt("crash", fact("stack-overflow"));
    }
    const usedBelow = used.value;
    used.value = 0;
    await null; // Or else this function's own calls would pile up on the browser's main stack.
    await promising(entry)();
    used.value = usedBelow;
    stacks--;
  };
  return new Suspending(
    (/** @type {number} */ index) => new Promise((resume) => runOnNewStack(index).then(resume, abandon)),
  );
}

/**
 * The module with its wrappers. It calls the import `new_stack` with a number, and that must call the export of that name
 * on a new stack. It also exports `used`, the bytes on the present stack, and `calls`, how many are under way in all.
 * @param {Uint8Array} original
 */
export function withDeepRecursion(original) {
  const wasm = original.slice();
  const sections = sectionsOf(wasm);
  const section = (/** @type {number} */ wanted) =>
    new Reader(sections.find(({ id }) => id === wanted)?.content ?? wasm);
  const types = section(SECTION.type).list((reader) => {
    reader.byte();
    return { parameters: [...reader.sized()], results: [...reader.sized()] };
  });
  const imports = section(SECTION.import).list((reader) => {
    const [, name] = [reader.sized(), reader.sized(), reader.byte(), reader.number()];
    return new TextDecoder().decode(name);
  });
  const typeIndexes = section(SECTION.function).list((reader) => reader.number());
  const functions = section(SECTION.code)
    .list((reader) => reader.sized())
    .map((body, at) => ({ index: imports.length + at, type: typeIndexes[at], body, ...callsAndLocals(body) }));

  // After the program's globals come two counters, and one of each type for every position among a call's arguments.
  const used = section(SECTION.global).number();
  const calls = used + 1;
  const slot = (/** @type {number} */ type, /** @type {number} */ position) => calls + 1 + 4 * position + (I32 - type);
  const mostParameters = Math.max(...types.map(({ parameters }) => parameters.length));
  const globals = [I32, I32, ...Array.from({ length: mostParameters }, () => [...ZEROS.keys()]).flat()];

  const deep = mayRecurse(functions);
  const wrapperOf = new Map(deep.map(({ index }, at) => [index, imports.length + functions.length + 2 * at]));
  const bodies = deep.flatMap(({ index, type, locals }) => {
    const { parameters, results } = types[type];
    const frame = FRAME_BYTES + BYTES_PER_LOCAL * (locals + parameters.length);
    const count = (/** @type {number} */ operation) => [
      ...[getGlobal(used), constant(frame), operation, setGlobal(used)],
      ...[getGlobal(calls), constant(1), operation, setGlobal(calls)],
    ];
    const wrapper = [
      ...[getGlobal(used), constant(BYTES_PER_STACK), IS_ABOVE, IF, NO_RESULT],
      ...parameters.flatMap((each, position) => [getLocal(position), setGlobal(slot(each, position))]),
      ...[constant(index), call(imports.indexOf("new_stack")), ...results.map((each) => getGlobal(slot(each, 0)))],
      ...[RETURN, END],
      ...[...count(ADD), ...parameters.map((_, position) => getLocal(position)), call(index), ...count(SUBTRACT)],
    ];
    // What runs on the new stack. Its arguments and its result pass through the globals.
    const entry = [
      ...parameters.map((each, position) => getGlobal(slot(each, position))),
      ...[call(index), ...results.map((each) => setGlobal(slot(each, 0)))],
    ];
    return [wrapper, entry].map((code) => sized([0, ...code.flat(), END]));
  });

  for (const { body, sites } of functions) {
    // Only the few calls that the linker writes itself are too short to be redirected.
    for (const { position, callee } of sites.filter(({ size }) => size === number(0).length)) {
      body.set(number(wrapperOf.get(callee) ?? callee), position);
    }
  }
  /** @type {Record<number, number[][]>} */
  const additions = {
    [SECTION.type]: [[0x60, 0, 0]],
    [SECTION.function]: deep.flatMap(({ type }) => [number(type), number(types.length)]),
    [SECTION.global]: globals.map((type) => [type, 1, ...(ZEROS.get(type) ?? []), END]),
    [SECTION.export]: [
      exported("used", 3, used),
      exported("calls", 3, calls),
      ...[...wrapperOf].map(([index, wrapper]) => exported(String(index), 0, wrapper + 1)),
    ],
    [SECTION.code]: bodies,
  };
  const rewritten = sections.flatMap(({ id, content }) => {
    if (id === SECTION.element) content = redirectedTable(content, wrapperOf);
    else if (additions[id]) content = extended(content, additions[id]);
    return [[id, ...number(content.length)], content];
  });
  return joined([wasm.subarray(0, 8), ...rewritten]);
}

/** @param {Uint8Array} body of a function */
function callsAndLocals(body) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.number(), reader.byte()][0]).reduce((sum, count) => sum + count, 0);
  const sites = [];
  let callsPointers = false;
  while (reader.position < body.length) {
    const position = reader.position + 1;
    const opcode = reader.instruction();
    if (opcode === CALL)
      sites.push({ position, size: reader.position - position, callee: new Reader(body, position).number() });
    callsPointers ||= opcode === CALL_INDIRECT;
  }
  return { locals, sites, callsPointers };
}

/**
 * The functions that call through a pointer, or whose calls can go on without end.
 * @template {{index: number} & ReturnType<typeof callsAndLocals>} T
 * @param {T[]} functions
 * @returns {T[]}
 */
function mayRecurse(functions) {
  const indexes = new Set(functions.map(({ index }) => index));
  const left = functions.filter(
    ({ sites, callsPointers }) => callsPointers || sites.some(({ callee }) => indexes.has(callee)),
  );
  return left.length === functions.length ? left : mayRecurse(left);
}

/**
 * The linker lists the functions that have pointers to them in a single segment.
 * @param {Uint8Array} content
 * @param {Map<number, number>} wrapperOf
 */
function redirectedTable(content, wrapperOf) {
  const start = content.indexOf(END) + 1;
  const targets = new Reader(content, start).list((reader) => reader.number());
  return joined([
    content.subarray(0, start),
    number(targets.length),
    ...targets.map((each) => number(wrapperOf.get(each) ?? each)),
  ]);
}
