// Run and "Find my bug": their buttons and their cards. Only the answer to the last question is on show.

import { announce, button, byId, fill, html, onClick } from "../dom.js";
import { shownFinding, TASKS } from "../state/answers.js";
import { carryProgramToAnyProblem, findBug, runProgram, showAnswer } from "../state/judging.js";
import { loaderOfShownTest } from "../state/opening.js";
import { hasSolver } from "../tabs.js";
import { isBlank } from "../texts.js";
import { goToGuiltyLine } from "./boxes/program.js";
import { drawCard, drawHeadline, revealMarks } from "./card.js";
import { joinedInputButtons, withSeed } from "./tricky-tests.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../state/answers.js").Answer} Answer */

const CARD_IDS = { run: "run", search: "finding" };
const ROUTE =
  "Run it yourself on one input that joins the tricky cases, and paste what it prints into “Output to check”.";

/** @param {Store} store */
export function showAnswers(store) {
  onClick("run-program", () => runProgram(store));
  onClick("find-bug", () => withSeed((seed) => findBug(store, seed)));
  onClick("last-finding", () => {
    showAnswer(store, "search");
    byId("find-bug").focus({ preventScroll: true });
  });
  for (const task of TASKS) {
    const card = byId(CARD_IDS[task]);
    store.watch(
      () => [store.answers[task], store.answers.question === task],
      (answer, isAsked) => {
        card.dataset.result = answer?.finding?.result ?? "none";
        card.hidden = !isAsked && Boolean(answer);
        fill(card, ...(answer ? drawAnswer(store, answer) : []));
        revealMarks(card);
        if (task === "run" && answer && isAsked) announce(answer.finding?.headline ?? answer.note);
        if (task === "search") byId("last-finding").hidden = isAsked || !answer?.finding;
      },
    );
  }
  store.watch(
    () => [store.answers.question, Boolean(store.answers.current?.finding), isAboutTheVerdicts(store)],
    (question, hasCard, hasVerdicts) => {
      byId("results").dataset.question = question;
      byId("results").classList.toggle("has-card", hasCard);
      byId("results").classList.toggle("no-verdicts", !hasVerdicts);
    },
  );
}

/**
 * Whether the list of verdicts has anything to add to the answer on show.
 * @param {Store} store
 */
function isAboutTheVerdicts({ answers, puzzle, tab }) {
  const { question, current, pair } = answers;
  if (!hasSolver(tab) || question === "tests" || (!puzzle && isBlank(pair.input))) return false;
  if (!current?.finding) return true;
  const finding = shownFinding(current);
  if (current.finding.tests.length) return Boolean(pair.hasOutput) && finding?.result !== "pass";
  return Boolean(finding?.shown) && !isBlank(pair.input);
}

/**
 * @param {Store} store
 * @param {Answer} answer
 */
function drawAnswer(store, answer) {
  const { finding: whole, note, row } = answer;
  const finding = shownFinding(answer);
  if (!whole || !finding) return [note && html("p", {}, note)];
  const isPuzzle = store.puzzle !== null;
  const goToLine = () => goToGuiltyLine(finding);
  const goOn = () => {
    withSeed((seed) => findBug(store, seed, true));
    byId("stop").focus({ preventScroll: true });
  };
  const test = whole.tests[row];
  const load = test && loaderOfShownTest(store);
  const isRouteOpen =
    isPuzzle && whole.result === "unjudged" && (answer === store.answers.search || !(test || finding.shown));
  // Each of these buttons changes Input, after which the card must stay: it says what to do next.
  const keepCard = () => answer === store.answers.search && !finding.shown && showAnswer(store, "search");
  return [
    ...(test
      ? [
          drawHeadline(whole.result, whole.headline),
          html(
            "div",
            { class: "one-test", "data-result": finding.result },
            ...drawCard(
              {
                ...finding,
                headline: `${test.name}: ${finding.headline}`,
                unchecked: [...new Set([...finding.unchecked, ...whole.unchecked])],
              },
              goToLine,
            ),
          ),
        ]
      : drawCard(finding, goToLine)),
    load && html("div", { class: "actions" }, button("Put this test in Input", load)),
    answer === store.answers.search &&
      finding.canGoOn &&
      html("div", { class: "actions" }, button("Go on until Stop", goOn)),
    isPuzzle && finding.failsSample && drawPointer(store),
    isRouteOpen && html("p", {}, ROUTE),
    isRouteOpen && html("div", { class: "actions" }, ...joinedInputButtons(store, keepCard)),
  ];
}

/** @param {Store} store */
function drawPointer(store) {
  const carry = () => {
    carryProgramToAnyProblem(store);
    byId("run-program").focus({ preventScroll: true });
  };
  return html("div", { class: "actions" }, button("Take it to “Any problem”", carry));
}
