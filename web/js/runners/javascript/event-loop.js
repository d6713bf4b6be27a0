// Node's event loop, in a time that passes at once: a program is over when it has nothing left to wait for.

/** Ends a program with a known report, as `process.exit` does. */
export class Stop {
  /** @param {import("../serve.js").Report} report */
  constructor(report) {
    this.report = report;
  }
}

export class EventLoop {
  /** @type {{time: number, action: () => void}[]} in order of time */
  #tasks = [];
  #now = 0;
  /** @type {unknown[]} */
  #thrown = [];
  #channel = new MessageChannel();

  constructor() {
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      this.#thrown.push(event.reason);
    });
    addEventListener("error", (event) => {
      event.preventDefault();
      this.#thrown.push(event.error);
    });
  }

  get hasEnded() {
    return this.#thrown.length > 0;
  }

  /** @param {() => void} action */
  later(action, delay = 0) {
    const task = { time: this.#now + (Number(delay) || 0), action };
    this.#tasks.splice(this.#tasks.findLastIndex(({ time }) => time <= task.time) + 1, 0, task);
    return task;
  }

  /** @param {unknown} task */
  cancel(task) {
    this.#tasks = this.#tasks.filter((each) => each !== task);
  }

  /**
   * Ends the program, even if it catches what is thrown.
   * @param {import("../serve.js").Report} report
   * @returns {never}
   */
  stop(report) {
    this.#thrown.push(new Stop(report));
    throw this.#thrown[0];
  }

  /**
   * Runs a program to its end, and gives the first thing that it threw.
   * @param {() => Promise<void>} main
   * @param {() => never} exit is called when nothing is left to do
   */
  async run(main, exit) {
    this.#thrown = [];
    this.#tasks = [];
    this.later(() => main().catch((error) => this.#thrown.push(error)));
    while (!this.hasEnded) {
      const { time, action } = this.#tasks.shift() ?? { time: this.#now, action: exit };
      this.#now = time;
      try {
        action();
      } catch (error) {
        this.#thrown.push(error);
      }
      // The first turn lets promises settle, and the second lets the browser report those that failed.
      await this.#turn();
      await this.#turn();
    }
    return this.#thrown[0];
  }

  #turn() {
    return new Promise((resolve) => {
      this.#channel.port1.onmessage = resolve;
      this.#channel.port2.postMessage(null);
    });
  }
}
