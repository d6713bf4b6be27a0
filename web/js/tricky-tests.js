// The generated inputs: one loaded into the page, or all in a zip.

import { byId, field, fill, html, onClick } from "./dom.js";
import { download } from "./views/export.js";

/** @param {import("./types.js").Puzzle} puzzle */
export function showKinds({ kinds }) {
  const describe = () => {
    const { catches } = kinds.find(({ name }) => name === field("kind").value) ?? kinds[0];
    fill(byId("catches"), `${catches[0].toUpperCase()}${catches.slice(1)}.`);
  };
  fill(byId("kind"), ...kinds.map(({ name }) => html("option", {}, name))).onchange = describe;
  field("kind").value = kinds[1].name; // The first is the sample, which has a button of its own.
  describe();
}

/** The seed as text, or null after showing what is wrong with it. */
export function chosenSeed() {
  return field("seed").reportValidity() ? String(field("seed").valueAsNumber) : null;
}

/**
 * @param {import("./main.js").Parts} parts
 * @param {import("./opener.js").Opener} opener
 */
export function offerTrickyTests({ activity, python, workspace }, opener) {
  /**
   * @param {string} id
   * @param {(puzzle: string, seed: string, signal: AbortSignal) => Promise<void>} job
   */
  const offer = (id, job) =>
    onClick(id, () => {
      const seed = chosenSeed();
      if (seed) activity.run((signal) => job(workspace.puzzle.name, seed, signal).then(() => "done"), "kind-actions");
    });

  offer("load-kind", async (puzzle, seed, signal) => {
    const kind = field("kind").value;
    const file = await python.ask("generate", [puzzle, kind, seed], signal);
    workspace.replace({ input: await opener.read(file, `${kind}.in`, signal), output: "" });
    byId("input-panel").scrollIntoView({ block: "nearest" });
  });
  offer("download-pack", async (puzzle, seed, signal) => {
    download(await python.ask("pack", [puzzle, seed], signal), `${puzzle}-tests.zip`);
  });
}
