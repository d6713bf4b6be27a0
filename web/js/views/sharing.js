// The three buttons that copy a link, and the note that says what the link holds.

import { byId, fill, onClick } from "../dom.js";
import { loaded } from "../loading.js";
import { encodeLink, tooLongForLink } from "../storage/link.js";
import { hasSolver } from "../tabs.js";
import { BOX_NAMES, isAttachment, isBlank, isPrinted, PROGRAMS } from "../texts.js";
import { copy } from "./export.js";

/** @typedef {import("../storage/link.js").Shared} Shared */

const NOTE_MS = 8000;
const ASK_ABOUT_CHECKER =
  "Should the link carry the checker? Students can read it, and it may give the solution away. Without it, an output that differs from yours is only unconfirmed.";

/**
 * @param {import("../state.js").Store} store
 * @param {(fragment: string) => void} putInAddress
 */
export function offerLinks(store, putInAddress) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @param {string} text */
  const say = (text) => {
    fill(byId("link-note"), text);
    clearTimeout(timer);
    timer = setTimeout(() => fill(byId("link-note")), NOTE_MS);
  };

  /** @param {Shared} shared */
  async function link(shared) {
    const { pair, code, tab } = store.doc;
    if (isAttachment(pair.input) || isAttachment(pair.output)) throw tooLongForLink();
    const fragment = await encodeLink(tab.name, shared);
    if (store.doc.pair === pair && store.doc.code === code) putInAddress(fragment);
    return new URL(fragment, location.href).href;
  }

  /** @type {(making: Shared | Promise<Shared>, button: HTMLElement) => Promise<void>} */
  async function share(making, button) {
    const code = store.doc.withoutBundled(store.doc.code);
    try {
      const isCopied = await copy(Promise.resolve(making).then(link), button);
      const outcome = isCopied ? "Copied." : "The browser refused to copy, but the link is in the address bar.";
      say(`${outcome} ${describe(await making, code)}`);
    } catch (error) {
      store.report(error);
    }
  }

  /** @param {boolean} withChecker */
  function shareWithClass(withChecker) {
    store.tell();
    const making = loaded(import("../state/class-link.js")).then(async ({ classLink }) => {
      const shared = await classLink(store, withChecker);
      if (!shared) throw new DOMException("The store has said why.", "AbortError");
      return shared;
    });
    share(making, byId("copy-link-for-class"));
  }

  onClick("copy-link", (button) => share(sharedTexts(store, false), button));
  onClick("copy-link-with-program", (button) => share(sharedTexts(store, true), button));
  onClick("copy-link-for-class", () => {
    if (isBlank(store.doc.code.checker ?? "")) return shareWithClass(false);
    const offers = [
      { label: "Include the checker", act: () => shareWithClass(true) },
      { label: "Leave it out", act: () => shareWithClass(false) },
    ];
    store.tell({ level: "note", text: ASK_ABOUT_CHECKER, offers });
  });
  addEventListener("pointerdown", () => fill(byId("link-note")));
}

/**
 * @param {import("../state.js").Store} store
 * @param {boolean} withPrograms
 * @returns {Shared}
 */
function sharedTexts({ doc, result }, withPrograms) {
  const { input, output, hasOutput } = doc.pair;
  const { statement, format, drafted, samples, kept, classTests } = doc.code;
  const problem = !hasSolver(doc.tab)
    ? { program: "", statement, format, drafted, samples, kept, classTests }
    : undefined;
  const origin = withPrograms && isPrinted(doc.pair) ? doc.pair.origin : undefined;
  return {
    pair: { input, output, hasOutput: (hasOutput && isBlank(output)) || undefined, origin },
    query: !isBlank(input) && result.pair.input === input ? (result.selection?.number ?? null) : null,
    code: withPrograms ? doc.withoutBundled(doc.code) : problem,
  };
}

/**
 * @param {Shared} shared
 * @param {import("../texts.js").Code} ours
 */
function describe({ pair, code }, ours) {
  const boxes = /** @type {(keyof typeof BOX_NAMES)[]} */ (Object.keys(BOX_NAMES));
  const classTests = code?.classTests?.length ?? 0;
  const held = [
    ...boxes.map((box) => !isBlank(code?.[box] ?? "") && BOX_NAMES[box]),
    classTests > 0
      ? `${classTests} tests with their answers`
      : Boolean(code?.samples?.length || code?.kept?.length) && "the tests",
    !isBlank(pair.input) && "the input",
    (pair.hasOutput || !isBlank(pair.output)) && "the output",
  ].flatMap((name) => name || []);
  const isProgramLeftOut = PROGRAMS.some((box) => !isBlank(ours[box] ?? "") && isBlank(code?.[box] ?? ""));
  const holds = held.length ? new Intl.ListFormat("en-GB").format(held) : "only the choice of tab";
  if (classTests && isBlank(code?.program ?? ""))
    return `The link holds ${holds}. It holds no ${code?.checker ? "other " : ""}program.`;
  return `The link holds ${holds}.${isProgramLeftOut ? " It holds no program: for that, use “Copy link with program”." : ""}`;
}
