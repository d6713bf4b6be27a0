// A link for a class: the problem and as many answered tests as fit, with none of the coach's solutions.

import { encodeLink } from "../storage/link.js";
import { isBlank } from "../texts.js";
import { CLASS_JOB } from "./answers.js";
import { reportOn } from "./class.js";
import { problemTexts, programsOf } from "./judging.js";

/** In characters. A judge's large test would take all the room. */
const LONGEST_SAMPLE = 2000;
const NO_CHECKER = "# check: several answers may be right: the link came without its checker";

/**
 * Resolves to what the link holds, or to undefined if it could not be made, which the store has then reported.
 * @param {import("../state.js").Store} store
 * @param {boolean} withChecker
 */
export function classLink(store, withChecker) {
  const sheet = store.classSheet;
  const { code } = sheet.doc;
  const { fewest = [], otherCatches = [] } = reportOn(sheet)?.standings ?? {};
  const catches = [...fewest, ...otherCatches, ...(code.kept ?? [])].map(({ input }) => input);
  store.endTasks("Stopped to make the link.");
  return store.run(CLASS_JOB, "Making the tests…", async (signal, progress) => {
    if (isBlank(code.trusted ?? ""))
      throw new Error("A link for a class needs a trusted program, to answer its tests.");
    const [runners] = await Promise.all([store.load.search(), store.loadLanguages()]);
    const programs = programsOf(store, code).filter(({ box }) => box !== "program");
    const task = { problem: problemTexts(code), programs };
    const fault = await runners.judge(
      { ...task, request: ["classes.makeHandout", catches] },
      store.python,
      signal,
      progress,
    );
    if (fault.result !== "pass") throw new Error(`No link was made. ${fault.headline} ${fault.lead[0]}`);
    const { tests, format } = await store.python.ask("classes.handout", [], signal);
    const lacksChecker = !withChecker && !isBlank(code.checker ?? "");
    return withAsManyAsFit(tests, {
      program: "",
      statement: code.statement,
      format: lacksChecker ? `${format.trimEnd()}\n${NO_CHECKER}\n` : format,
      samples: code.samples?.filter(({ input, answer }) => (input + answer).length <= LONGEST_SAMPLE),
      ...(withChecker && { checker: code.checker, languages: { checker: code.languages?.checker } }),
    });
  });
}

/**
 * @param {import("../python/types").Sample[]} tests the most useful first
 * @param {import("../texts.js").Code} code
 * @returns {Promise<import("../storage/link.js").Shared>}
 */
async function withAsManyAsFit(tests, code) {
  /** @param {number} count */
  const shared = (count) => ({
    pair: { input: "", output: "" },
    query: null,
    code: { ...code, classTests: tests.slice(0, count) },
  });
  let [fitting, tooMany] = [0, tests.length + 1];
  while (tooMany - fitting > 1) {
    const count = (fitting + tooMany) >> 1;
    if (await encodeLink("any", shared(count)).catch(() => "")) fitting = count;
    else tooMany = count;
  }
  if (!fitting)
    throw new Error(
      tests.length
        ? "The problem's text leaves no room for tests in a link."
        : "No small test could be made. Add a format or a generator.",
    );
  return shared(fitting);
}
