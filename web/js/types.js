// The plain data that the build and Python send to the page. The Python side of each is in verdictpad/bridge.py.

/**
 * @typedef {object} Puzzle
 * @property {string} name
 * @property {string} title
 * @property {string} credit
 * @property {string} summary
 * @property {string[]} statement
 * @property {string} format
 * @property {string[]} limits
 * @property {string} sample
 * @property {string[]} method
 * @property {(string | [style: string, text: string])[]} source
 * @property {{name: string, catches: string}[]} kinds
 */

/** @typedef {{url: string, size: number}} Asset */
/** @typedef {"wasm" | "glue" | "library" | "wheel" | "worker" | "wholeLibrary" | "sandboxFrame" | "sandboxWorker"} Role */
/** @typedef {{assets: Record<Role, Asset>, lockFile: object, puzzles: Puzzle[]}} Site */

/** @typedef {{line: number, column: number, length: number}} Place */
/** @typedef {{level: "error" | "warning" | "note", text: string, place?: Place | null, hint?: string}} Message */
/** @typedef {{number: number, place: Place, label: string, verdict: string, differs?: boolean, given?: string}} Row */
/** @typedef {{count: number, summary: string, widest: number, messages: Message[], sampleOutput: {heading: Place, text: string} | null}} Solved */
/** @typedef {{result: "match" | "layout" | "differ", summary: string, detail: string, first: number | null}} Comparison */
/** @typedef {{name: string, result: Comparison["result"] | "unchecked" | "error", detail: string}} TestReport */
/** @typedef {[path: string, file: Blob][]} Files */

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{label: string, shape: "square" | "dot" | "ring" | "symbol", runs: [number, number, number][], tone: string, step: number, symbol: string}} Marks */
/** @typedef {{label: string, legs: [Cell, Cell][], tone: string}} Arrows */
/** @typedef {{label: string, action: string}} Choice */
/** @typedef {Choice & {cell: Cell}} Pickable */
/**
 * @typedef {object} Figure
 * @property {string} caption
 * @property {string} description
 * @property {number} columns
 * @property {number} rows
 * @property {Marks[]} marks
 * @property {Arrows[]} arrows
 * @property {Pickable[]} picks
 * @property {[number, string][]} column_labels
 * @property {[number, string][]} row_labels
 * @property {string} blank_label
 */
/** @typedef {{figures: Figure[], status: string, choices: Choice[]}} Scene */

/** @typedef {{input: string, seconds: number, mostOutput: number, status: string, progress: number}} Trial */
/** @typedef {{ending: string, output: string, errors?: string, cause?: string, seconds?: number}} Run */
/** @typedef {{headline: string, details: string[], failure: {input: string, output: string, errors: string, fault: string} | null}} Finding */
/** @typedef {{trial: Trial} | {finding: Finding}} SearchStep */

/**
 * Every request that Python answers.
 * @typedef {object} Requests
 * @property {(file: Blob, name: string) => {text: string, isWhole: boolean, isTestSet: boolean}} preview
 * @property {(file: Blob, line: number, column: number) => {start: Place, text: string}} excerpt
 * @property {(puzzle: string, input: Blob) => Solved} solve
 * @property {(output: Blob | null) => Comparison | null} compare
 * @property {(first: number, last: number) => Row[]} rows
 * @property {(after: number) => number | null} next_difference
 * @property {() => Blob} verdicts
 * @property {(query: number, actions: string[]) => {row: Row, name: string, text: string, scene: Scene}} explain
 * @property {(query: number) => string} small_input
 * @property {(puzzle: string, files: Files) => {reports: TestReport[], tally: string}} check_tests
 * @property {(files: Files, index: number) => {input: Blob, output: Blob | null}} open_test
 * @property {(puzzle: string, kind: string, seed: string) => Blob} generate
 * @property {(puzzle: string, seed: string) => Blob} pack
 * @property {() => string} harness
 * @property {(puzzle: string, seed: string) => SearchStep} start_search
 * @property {(run: Run) => SearchStep} continue_search
 */

/** @typedef {"typed" | "pasted" | "undone" | "replaced"} Change how a box came to change; the last is the page's doing */
/** @typedef {(status: string, fraction?: number) => void} Progress */

export {};
