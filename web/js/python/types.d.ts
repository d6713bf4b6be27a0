// Written by `python build.py types` from Python's annotations; a test holds the two equal.

export type Code =
  | "abort"
  | "argument-order"
  | "argument-order-matters"
  | "array-index"
  | "bad-access"
  | "bad-shift"
  | "browser-ended"
  | "browser-error"
  | "compiler-error"
  | "compiler-gave-up"
  | "compiler-warning"
  | "division-by-zero"
  | "division-overflow"
  | "empty-container"
  | "exception"
  | "exit-code"
  | "failed-assertion"
  | "full-width-space"
  | "javascript-many-arrays"
  | "library-misuse"
  | "library-names"
  | "lost-bits"
  | "may-compile"
  | "misprinted"
  | "misread"
  | "misscanned"
  | "named-input"
  | "named-output"
  | "narrow-position"
  | "narrow-type"
  | "narrow-value"
  | "narrow-vprintf"
  | "no-atcoder"
  | "no-break-space"
  | "no-catching"
  | "no-header"
  | "no-main"
  | "no-module"
  | "no-nested-functions"
  | "no-room-for-arrays"
  | "no-room-for-locals"
  | "no-testlib"
  | "no-threads"
  | "no-x86"
  | "node-in-library"
  | "node-many-arguments"
  | "node-module-syntax"
  | "node-no-member"
  | "node-no-package"
  | "null-pointer"
  | "out-of-memory"
  | "python-2-name"
  | "python-2-syntax"
  | "python-files-full"
  | "python-in-library"
  | "python-many-digits"
  | "python-narrow-hash"
  | "python-narrow-sizes"
  | "python-no-member"
  | "python-no-module"
  | "python-no-package"
  | "python-no-system"
  | "python-not-pypy"
  | "python-slow-start"
  | "python-threads-wait"
  | "python-too-deep"
  | "real-overflow"
  | "signal"
  | "signed-overflow"
  | "slow-long-double"
  | "slower-here"
  | "some-index"
  | "stack-depth"
  | "stack-full"
  | "stack-overflow"
  | "thrown-value"
  | "uncaught"
  | "uncaught-value"
  | "unpaired-brackets"
  | "wide-long"
  | "windows-format"
;

export interface Requests {
  "results.decoded": (file: Blob) => Blob;
  "results.excerpt": (subject: Subject, line: number, column: number) => Excerpt;
  "results.explain": (subject: Subject, number: number, actions: Array<string>) => Explanation;
  "results.nextDifference": (subject: Subject, after: number) => number | null;
  "results.preview": (file: Blob, name: string) => Preview;
  "results.rows": (subject: Subject, first: number, last: number) => Array<VerdictRow>;
  "results.smallInput": (subject: Subject, number: number) => SmallInput;
  "results.solve": (subject: Subject) => Solved;
  "results.verdicts": (subject: Subject) => Blob;
  "sets.check": (puzzle: string, files: Array<[string, Blob]>) => CheckedSet;
  "sets.open": (files: Array<[string, Blob]>, key: number) => OpenedTest;
  "inputs.generate": (puzzle: string, kind: string, seed: string) => Blob;
  "inputs.joined": (puzzle: string, seed: string) => Blob;
  "answering.checkSet": (name: string, programs: Record<string, Conditions>, files: Array<[string, Blob]>) => Step;
  "answering.makeAhead": () => null;
  "answering.outcome": () => Answered | CheckedSet | Blob;
  "answering.pack": (name: string, programs: Record<string, Conditions>, seed: string) => Step;
  "answering.resume": (runs: Array<Run | null>) => Step;
  "answering.solve": (name: string, programs: Record<string, Conditions>, input: Blob, output: Blob | null) => Step;
  "judging.find": (problem: string | ProblemTexts, programs: Record<string, Conditions>, options: SearchOptions) => Step;
  "judging.makeAhead": () => null;
  "judging.resume": (runs: Array<Run | null>) => Step;
  "judging.run": (problem: string | ProblemTexts, programs: Record<string, Conditions>, input: Blob | null, expected: Blob | null) => Step;
  "judging.runSet": (problem: string | ProblemTexts, programs: Record<string, Conditions>, files: Array<[string, Blob]>) => Step;
  "judging.shrink": (problem: string | ProblemTexts, programs: Record<string, Conditions>, input: Blob) => Step;
  "classes.asCsv": (rows: Array<Array<string>>) => Blob;
  "classes.handout": () => Handout;
  "classes.makeAhead": () => null;
  "classes.makeHandout": (problem: ProblemTexts, programs: Record<string, Conditions>, catches: Array<string>) => Step;
  "classes.open": (files: Array<[string, Blob]>, present: Array<string>) => Array<Submission>;
  "classes.resume": (runs: Array<Run | null>) => Step;
  "classes.standings": () => Standings;
  "classes.takeTurn": (problem: string | ProblemTexts, programs: Record<string, Conditions>, index: number, first: ClassOptions | null) => Step;
  "classes.testsAsZip": (tests: Array<Sample>) => Blob;
  "problems.checkFormat": (texts: ProblemTexts) => FormatCheck;
  "problems.download": (problem: ProblemFiles) => Blob;
  "problems.example": () => ProblemFiles;
  "problems.open": (files: Array<[string, Blob]>) => ProblemFiles | null;
  "problems.openPackage": (files: Array<[string, Blob]>) => OpenedPackage | null;
  "problems.picture": (format: string, input: Blob) => Scene | null;
  "problems.samples": (files: Array<[string, Blob]>) => OpenedSamples;
  "statements.draft": (statement: string, samples: Array<Sample>, oldFormat: string) => Drafted;
  "statements.readCopy": (plain: string, html: Blob) => string;
  "statements.readFile": (file: Blob, name: string) => string;
}

export interface Answered {
  solved: Solved;
  text: string;
  given: Array<string> | null;
  differing: Array<number>;
}

export interface Arrows {
  label: string;
  legs: Array<[[number, number], [number, number]]>;
  tone: "faint" | "soft" | "plain" | "accent";
}

export interface CheckedSet {
  rows: Array<SetRow>;
  tally: string;
  notes: Array<string>;
  validFor: Array<string>;
}

export interface Choice {
  label: string;
  action: string;
  cell: [number, number] | null;
}

export interface ClassOptions {
  expected: Array<string>;
  files: Array<[string, Blob]>;
  sources: Array<string>;
}

export interface Compared {
  result: "match" | "layout" | "differ";
  summary: string;
  detail: string;
  first: number | null;
  hasSeveral: boolean;
}

export interface Conditions {
  timeLimit: number;
  notes: Array<Fact>;
  excuses: Array<Fact>;
  slowness: Array<Fact>;
}

export interface Difference {
  text: string;
  expected: Place | null;
  output: Place | null;
}

export interface Direction {
  label: string;
  action: string;
  furthest: string;
}

export interface Doubt {
  reason: "promise" | "hunch" | "assumption" | "generator" | "trusted crash" | "several answers" | "sample end" | "accepted";
  text: string;
  change: FormatChange | null;
}

export interface Drafted {
  format: string;
  samples: Array<Sample>;
  note: string;
}

export interface Example {
  solved: Solved;
  rows: Array<VerdictRow>;
  explanation: Explanation;
}

export interface Excerpt {
  start: Place;
  text: string;
}

export interface Explanation {
  row: VerdictRow;
  text: string;
  scene: Scene;
}

export interface Fact {
  code: Code;
  arguments: Array<string>;
  line: number | null;
}

export interface Figure {
  caption: string;
  description: string;
  columns: number;
  rows: number;
  marks: Array<Marks>;
  arrows: Array<Arrows>;
  picks: Array<Choice>;
  columnLabels: Array<[number, string]>;
  rowLabels: Array<[number, string]>;
  blankLabel: string;
  polygons: Array<Polygon>;
  notes: Array<Note>;
  columnGaps: Array<number>;
  rowGaps: Array<number>;
}

export interface Finding {
  result: "pass" | "layout" | "bug" | "unconfirmed" | "unstarted" | "unjudged" | "unchecked";
  headline: string;
  lead: Array<string>;
  details: Array<string>;
  errors: string;
  line: number | null;
  shown: Shown | null;
  program: "yours" | "trusted" | "checker" | "generator" | "validator";
  unchecked: Array<string>;
  reason: "finished" | "crash" | "time-out" | "runaway output" | "uncompiled" | "too deep" | "unsupported" | "wrong answer" | "letter case" | "page limit" | "invalid input" | "not started" | "helper" | null;
  doubt: Doubt | null;
  failsSample?: boolean;
  lacksLibrary?: boolean;
  canGoOn?: boolean;
  tests: Array<TestResult>;
}

export interface Fix {
  label: string;
  place: Place;
  text: string;
}

export interface FormatChange {
  label: string;
  format: string;
}

export interface FormatCheck {
  isUsable: boolean;
  summary: string;
  error: Message | null;
  setAside: Array<number>;
  inputs: Array<string>;
}

export interface Handout {
  tests: Array<Sample>;
  format: string;
}

export interface KindEntry {
  name: string;
  catches: string;
}

export interface LessonPage {
  hints: Array<Array<string | [string, string]>>;
  example: ShownExample | null;
  why: Array<Array<string | [string, string]>>;
  cost: Array<Array<string | [string, string]>>;
  mistakes: Array<ShownMistake>;
  source: Array<string | [string, string]>;
  program: string | null;
}

export interface Marks {
  label: string;
  shape: "square" | "dot" | "ring" | "symbol";
  runs: Array<[number, number, number]>;
  tone: "faint" | "soft" | "plain" | "accent";
  step: number;
  symbol: string;
}

export interface Message {
  level: "error" | "warning" | "note";
  text: string;
  place: Place | null;
  hint: string;
}

export interface Note {
  text: string;
  cell: [number, number];
  side: "above" | "below";
  tone: "faint" | "soft" | "plain" | "accent";
}

export interface OpenedPackage {
  problem: ProblemFiles;
  tests: Array<[string, Blob]>;
  others: Array<Submission>;
  notes: Array<string>;
}

export interface OpenedSamples {
  samples: Array<Sample>;
  leftOut: number;
}

export interface OpenedTest {
  input: Blob;
  output: Blob | null;
}

export interface Place {
  line: number;
  column: number;
  length: number;
}

export interface Polygon {
  label: string;
  corners: Array<[number, number]>;
  tone: "faint" | "soft" | "plain" | "accent";
}

export interface Preview {
  text: string;
  isWhole: boolean;
  isTestSet: boolean;
}

export interface Problem {
  messages: Array<Message>;
  validFor: Array<string>;
  fixes: Array<Fix>;
}

export interface ProblemFiles {
  statement: string;
  format: string;
  samples: Array<Sample>;
  kept: Array<Sample>;
  program: string;
  trusted: string;
  checker: string;
  generator: string;
  validator: string;
  languages: Record<string, string>;
  leftOut: number;
}

export interface ProblemTexts {
  format: string;
  samples: Array<Sample>;
  kept: Array<Sample>;
  hasGenerator?: boolean;
  classTests: Array<Sample>;
}

export interface PuzzleEntry {
  name: string;
  title: string;
  credit: string;
  url: string;
  summary: string;
  featured: boolean;
  statement: Array<string>;
  format: string;
  limits: Array<string>;
  sample: string;
  verdicts: Array<Verdict>;
  example: Example;
  kinds: Array<KindEntry>;
}

export interface Run {
  ending: "finished" | "crash" | "time-out" | "runaway output" | "uncompiled" | "too deep" | "unsupported";
  output: string;
  errors: string;
  cause: Fact | null;
  seconds: number;
  hasRead: boolean;
  missingFile: string;
  line: number | null;
  suspects: Array<Fact>;
  excuses: Array<Fact>;
  notes: Array<Fact>;
}

export interface Sample {
  name: string;
  input: string;
  answer: string | null;
  isOpenEnded?: boolean;
}

export interface Scene {
  figures: Array<Figure>;
  status: string;
  choices: Array<Choice>;
  directions: Array<Direction>;
}

export interface SearchOptions {
  seed: string;
  own: Array<string>;
  sources: Array<string>;
  isEndless?: boolean;
}

export interface SetRow {
  name: string;
  file: string;
  result: "match" | "layout" | "differ" | "unconfirmed" | "unchecked" | "error";
  detail: string;
  key: number | null;
  fixes: Array<Fix>;
}

export interface Shown {
  input: string;
  expected: string | null;
  output: string;
  seconds: number;
  difference: Difference | null;
  query: number | null;
  isWhole: boolean;
}

export interface ShownExample {
  task: Array<string | [string, string]>;
  steps: Array<Array<string | [string, string]>>;
  input: string;
  scene: Scene;
}

export interface ShownMistake {
  title: string;
  text: Array<Array<string | [string, string]>>;
  input: string;
  output: string;
  given: string | null;
  right: string;
}

export interface SmallInput {
  text: string;
  caveat: string;
}

export interface Solved {
  count: number;
  lastLine: number;
  messages: Array<Message>;
  wholeSample: WholeSample | null;
  comparison: Compared | null;
}

export interface Standings {
  nextTurn: number | null;
  groups: Array<Array<number>>;
  fewest: Array<Sample>;
  otherCatches: Array<Sample>;
}

export interface Step {
  trials: Array<Trial>;
  status: string;
  progress: number;
  finding: Finding | null;
  soFar: Finding | null;
}

export interface Subject {
  puzzle: string;
  input: Blob;
  output: Blob | null;
}

export interface Submission {
  name: string;
  text: string;
  language: string;
  expected: string;
}

export interface TestResult {
  name: string;
  result: "pass" | "layout" | "bug" | "unconfirmed" | "unstarted" | "unjudged" | "unchecked";
  outcome: "match" | "layout" | "differ" | "unconfirmed" | "unchecked" | "error";
  detail: string;
  seconds: number | null;
  key: number | null;
  finding: Finding;
}

export interface Trial {
  program: "yours" | "trusted" | "checker" | "generator" | "validator";
  input: string;
  seconds: number;
  mostOutput: number;
  unbuffered?: boolean;
  arguments: Array<string>;
  files: Record<string, string>;
  logFile: string;
  isRepeat?: boolean;
  namedFiles?: boolean;
}

export interface Verdict {
  text: string;
  meaning: string;
}

export interface VerdictRow {
  number: number;
  place: Place;
  label: string;
  verdict: string;
  given: string | null;
  differs: boolean;
}

export interface WholeSample {
  input: string;
  output: string;
}
