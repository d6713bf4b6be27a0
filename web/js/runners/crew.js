// Runs a step's trials side by side. The runs that come back are the same however many cores there are.
//
// Each program has a runner. One that holds the others up gets spare runners, as far as there are cores for them.

import { runnerFor } from "./runners.js";

/** @typedef {import("../python/types").Trial} Trial */
/** @typedef {import("../python/types").Run} Run */
/** @typedef {import("./runners.js").Job} Job */
/** @typedef {{job: Job, runners: import("./runners.js").Runner[], busyMs: number}} Member */

/** More would only wait for Python, which makes the inputs, and each takes memory. */
const MOST_SPARES = 2;
/** Starting a spare runner takes a core for a second or more, which a shorter search would not win back. */
const WORTH_A_SPARE_MS = 3000;
/** In characters. A longer input may need much memory, and its run is timed, so such runs take turns. */
const LONGEST_FOR_SPARES = 10_000;

/** A spare that is still starting when its task ends keeps its sandbox, so the next spare waits for it. */
let lastSpare = Promise.resolve();

export class Crew {
  /** @type {Map<string, Member>} by role */
  #members = new Map();
  #cores;
  #spares = 0;
  #runnerFor;
  #dismissal = new AbortController();

  constructor(cores = navigator.hardwareConcurrency, prepare = runnerFor) {
    this.#cores = cores;
    this.#runnerFor = prepare;
  }

  get hasCoreToSpare() {
    return this.#cores > 1;
  }

  get conditions() {
    return Object.fromEntries([...this.#members].map(([role, { runners }]) => [role, runners[0].conditions]));
  }

  /** @param {Job} job */
  async add(job) {
    if (this.#members.has(job.role)) return;
    this.#members.set(job.role, { job, runners: [await this.#runnerFor(job)], busyMs: 0 });
  }

  /**
   * After a run that does not finish, the rest of that program's trials have no run.
   * @param {Trial[]} trials
   */
  async run(trials) {
    /** @type {(Run | null)[]} */
    const runs = trials.map(() => null);
    const members = [...this.#members.values()];
    if (!this.hasCoreToSpare) for (const member of members) await this.#work(member, trials, runs);
    else await allEnded(members.map((member) => this.#work(member, trials, runs)));
    const slowest = members.reduce((a, b) => (b.busyMs > a.busyMs ? b : a));
    const small = trials.filter(
      (each, index) => isFor(slowest, each) && isSmall(each) && runs[index]?.ending === "finished",
    );
    if (small.length > 1) this.#addSpare(slowest, small[0]);
    return runs;
  }

  /** Frees the memory of the spare runners. */
  dismiss() {
    lastSpare = lastSpare.then(() => this.#dismissal.abort());
  }

  /**
   * @param {Member} member
   * @param {Trial[]} trials
   * @param {(Run | null)[]} runs
   */
  async #work(member, trials, runs) {
    const own = [...trials.keys()].filter((index) => isFor(member, trials[index]));
    const waiting = [...own];
    const started = performance.now();
    /** @param {import("./runners.js").Runner} runner */
    const work = async (runner) => {
      for (let index = waiting.shift(); index !== undefined; index = waiting.shift()) {
        const run = await runner.run(trials[index]);
        runs[index] = run;
        if (run.ending !== "finished") waiting.length = 0;
      }
    };
    const isShared = own.every((index) => isSmall(trials[index]));
    await allEnded(member.runners.slice(0, isShared ? undefined : 1).map(work));
    if (isShared && own.length > 1) member.busyMs += performance.now() - started;
    const unfinished = own.findIndex((index) => runs[index]?.ending !== "finished");
    if (unfinished >= 0) for (const index of own.slice(unfinished + 1)) runs[index] = null;
  }

  /**
   * It starts in the background, on a trial that has already been run, and joins when it is ready.
   * @param {Member} member
   * @param {Trial} practice
   */
  #addSpare(member, practice) {
    if (member.busyMs < WORTH_A_SPARE_MS || this.#spares >= Math.min(MOST_SPARES, this.#cores - 1)) return;
    member.busyMs = 0;
    const role = `spare ${++this.#spares}`;
    const signal = AbortSignal.any([member.job.signal, this.#dismissal.signal]);
    const start = async () => {
      const runner = await this.#runnerFor({ ...member.job, role, signal, progress() {} });
      await runner.run(practice);
      member.runners.push(runner);
    };
    lastSpare = lastSpare.then(start).catch(() => {}); // The task goes on without it.
  }
}

/** @type {(member: Member, trial: Trial) => boolean} */
const isFor = (member, trial) => trial.program === member.job.role;

/** @param {Trial} trial */
const isSmall = (trial) =>
  [trial.input, ...Object.values(trial.files)].every((text) => text.length <= LONGEST_FOR_SPARES);

/**
 * If one runner fails, the others must end too before the next task may use their sandboxes.
 * @param {Promise<void>[]} work
 */
async function allEnded(work) {
  await Promise.allSettled(work);
  await Promise.all(work);
}
