// "Copy link" and "Copy link with program", and the note that says what the link holds.

import { byId, fill, onClick } from "../dom.js";
import { encodeLink, tooLongForLink } from "../storage/link.js";
import { hasSolver } from "../tabs.js";
import { BOX_NAMES, isAttachment, isBlank, isPrinted, PROGRAMS } from "../texts.js";
import { copy } from "./export.js";

/** @typedef {import("../storage/link.js").Shared} Shared */

const NOTE_MS = 8000;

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

  for (const id of ["copy-link", "copy-link-with-program"]) {
    onClick(id, async (button) => {
      const shared = sharedTexts(store, id !== "copy-link");
      const contents = describe(shared, store.doc.withoutBundled(store.doc.code));
      try {
        const isCopied = await copy(link(shared), button);
        say(`${isCopied ? "Copied." : "The browser refused to copy, but the link is in the address bar."} ${contents}`);
      } catch (error) {
        store.report(error);
      }
    });
  }
  addEventListener("pointerdown", () => fill(byId("link-note")));
}

/**
 * @param {import("../state.js").Store} store
 * @param {boolean} withPrograms
 * @returns {Shared}
 */
function sharedTexts({ doc, result }, withPrograms) {
  const { input, output, hasOutput } = doc.pair;
  const { statement, format, drafted, samples, kept } = doc.code;
  const problem = !hasSolver(doc.tab) ? { program: "", statement, format, drafted, samples, kept } : undefined;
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
  const held = [
    ...boxes.map((box) => !isBlank(code?.[box] ?? "") && BOX_NAMES[box]),
    Boolean(code?.samples?.length || code?.kept?.length) && "the tests",
    !isBlank(pair.input) && "the input",
    (pair.hasOutput || !isBlank(pair.output)) && "the output",
  ].flatMap((name) => name || []);
  const isProgramLeftOut = PROGRAMS.some((box) => !isBlank(ours[box] ?? "") && isBlank(code?.[box] ?? ""));
  const holds = held.length ? new Intl.ListFormat("en-GB").format(held) : "only the choice of tab";
  return `The link holds ${holds}.${isProgramLeftOut ? " It holds no program: for that, use “Copy link with program”." : ""}`;
}
