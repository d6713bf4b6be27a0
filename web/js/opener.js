// Puts files into the boxes, or checks them as a set of tests. Python decodes them, just as it does in a terminal.

import { TOP } from "./boxes/box.js";
import { clear } from "./results/messages.js";
import { showTests } from "./results/test-table.js";

/** @typedef {import("./types.js").Files} Files */

export class Opener {
  #parts;

  /** @param {import("./main.js").Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Promise<Files>} arriving
   * @param {import("./boxes/picker.js").Target} target
   */
  async open(arriving, target) {
    const { activity, python, workspace } = this.#parts;
    const checkTests = (/** @type {Files} */ files) => activity.run((signal) => this.#checkTests(files, signal));
    activity.cancel();
    clear("notices");
    try {
      const files = await arriving;
      if (files.length !== 1 || files[0][0].includes("/")) return checkTests(files);
      const [[name, file]] = files;
      // Not a job of its own: the next file, or a keystroke, would cancel it, and this file would be lost.
      python.revive();
      const preview = await python.ask("preview", [file, name]);
      if (preview.isTestSet) checkTests(files);
      else if (target !== "program") workspace.replace({ [target]: contentOf(file, name, preview) });
      else if (preview.isWhole) workspace.replaceProgram(preview.text);
      else throw new Error(`${name} is not a Python program: it is binary, or too long.`);
    } catch (error) {
      activity.fail(error, () => this.open(arriving, target));
    }
  }

  /**
   * @param {Blob} file
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async read(file, name, signal) {
    return contentOf(file, name, await this.#parts.python.ask("preview", [file, name], signal));
  }

  /**
   * @param {Files} files
   * @param {AbortSignal} signal
   * @returns {Promise<"done">}
   */
  async #checkTests(files, signal) {
    const { python, workspace } = this.#parts;
    const results = await python.ask("check_tests", [workspace.puzzle.name, files], signal);
    const open = (/** @type {number} */ index) => this.#openTest(files, index, results.reports[index].name);
    showTests(results, open);
    if (results.reports.length === 1 && results.reports[0].result !== "error") open(0);
    return "done";
  }

  /**
   * @param {Files} files
   * @param {number} index
   * @param {string} name
   */
  #openTest(files, index, name) {
    const { activity, python, workspace } = this.#parts;
    return activity.run(async (signal) => {
      const { input, output } = await python.ask("open_test", [files, index], signal);
      workspace.replace({
        input: await this.read(input, name, signal),
        output: output ? await this.read(output, name, signal) : "",
      });
      return "ready";
    });
  }
}

/**
 * @param {Blob} file
 * @param {string} name
 * @param {{text: string, isWhole: boolean}} preview
 * @returns {import("./boxes/box.js").Content}
 */
function contentOf(file, name, { text, isWhole }) {
  return isWhole ? text : { file, name, text, start: TOP };
}
