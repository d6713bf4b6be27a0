// Errors, warnings and notes. Each area is drawn on its own, so that a screen reader hears only what is new.

import { button, byId, fill, html } from "../dom.js";
import { tabNamed } from "../site.js";
import { hasSolver } from "../tabs.js";
import { isAttachment } from "../texts.js";

/** @typedef {import("../types.js").Notice} Notice */
/** @typedef {import("../state.js").Store} Store */

const TITLES = { error: "Error:", warning: "Warning:", note: "Note:" };
const WHY_UNSAVED = {
  size: "is too long to store",
  file: "goes with a file that is too long to store",
  full: "is not saved, because this browser's storage is full",
  blocked: "could not be stored by this browser",
};

/** @param {Store} store */
export function showMessages(store) {
  /** @type {(area: string, notices: Notice[]) => unknown} */
  const show = (area, notices) => fill(byId(area), ...notices.map(drawMessage));
  store.watch(
    () => [store.python.state === "failed"],
    (isDown) => {
      const offers = [{ label: "Retry", act: () => store.retry() }];
      show("fault", isDown ? [{ level: "error", text: store.python.failure, hint: "Your text is safe.", offers }] : []);
    },
  );
  store.watch(
    () => [unsavedWarning(store.doc.unsaved)],
    (text) => show("unsaved", text ? [{ level: "warning", text }] : []),
  );
  store.watch(
    () => [store.doc.record.isFromLink && store.tab],
    (tab) => show("from-link", tab ? [noteOnLink(store, tab)] : []),
  );
  store.watch(
    () => [store.sheet.notices],
    (notices) => show("notices", notices),
  );
  store.watch(
    () => [store.result.problem, store.result.solved],
    () => show("report", aboutTheInput(store)),
  );
}

/** @type {(store: Store, tab: import("../tabs.js").Tab) => Notice} */
function noteOnLink(store, tab) {
  const offers = hasSolver(tab) ? [{ label: "Back to your own", act: () => store.choose(tab) }] : [];
  return { level: "note", text: "This is from a link. It is kept under “Problems”, apart from your own work.", offers };
}

/** @param {Store["doc"]["unsaved"]} unsaved */
function unsavedWarning(unsaved) {
  if (!unsaved) return "";
  const what = unsaved.isInHistory ? "Some text that was replaced" : "Your text";
  const cure = unsaved.cause === "full" ? " To make room, delete some problems under “Problems”." : "";
  return `${what} ${WHY_UNSAVED[unsaved.cause]}. It will not survive a reload.${cure}`;
}

/**
 * @param {Store} store
 * @returns {Notice[]}
 */
function aboutTheInput(store) {
  const { result } = store;
  const { problem, solved, pair } = result;
  const fixes = isAttachment(pair.input) ? [] : (problem?.fixes ?? []);
  const messages = (problem ?? solved)?.messages ?? [];
  const others = otherPuzzles(problem?.validFor ?? [], "This is a valid input", (other) => store.carryTextsTo(other));
  const notices = messages.map((message) => {
    const { place, level } = message;
    const offers = level === "error" ? fixes.map((fix) => ({ label: fix.label, act: () => store.applyFix(fix) })) : [];
    if (!place) return { ...message, offers };
    const act = () => void result.point(place, level === "error" ? "error" : "query", "go");
    return { ...message, offers: [...offers, { label: `Go to line ${place.line}`, act }] };
  });
  // Errors come first, or on a phone the notes would push them out of view.
  const errors = notices.filter(({ level }) => level === "error");
  return [...errors, ...others, ...notices.filter((notice) => !errors.includes(notice))];
}

/**
 * @param {string[]} names
 * @param {string} subject such as "This is a valid input"
 * @param {(puzzle: import("../tabs.js").Tab) => void} switchTo
 * @returns {Notice[]}
 */
export function otherPuzzles(names, subject, switchTo) {
  return names
    .flatMap((name) => tabNamed(name) ?? [])
    .map((puzzle) => ({
      level: "note",
      text: `${subject} for ${puzzle.title}${/\w$/.test(puzzle.title) ? "." : ""}`,
      offers: [{ label: `Switch to ${puzzle.title}`, act: () => switchTo(puzzle) }],
    }));
}

/** @param {Notice} notice */
export function drawMessage({ level, text, place, hint, offers = [] }) {
  const where = place && `line ${place.line}, column ${place.column}: `;
  return html(
    "div",
    { class: `message ${level}` },
    html("div", {}, html("p", {}, html("strong", {}, TITLES[level]), " ", where, text), hint && html("p", {}, hint)),
    offers.length > 0 && html("div", { class: "actions" }, ...offers.map(drawOffer)),
  );
}

/**
 * Taking an offer usually removes its message. The focus then goes to the tab's main button, so that it is not lost.
 * @param {import("../types.js").Offer} offer
 */
function drawOffer({ label, act }) {
  return button(label, (self) => {
    act();
    if (self.isConnected || document.activeElement !== document.body) return;
    byId(byId("solve").offsetWidth ? "solve" : "run-program").focus({ preventScroll: true });
  });
}
