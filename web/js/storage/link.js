// The address's fragment: `#puzzle=NAME`, and in a shared link `&v=…&data=…` too. See docs/formats.md.

import { fingerprint } from "../texts.js";
import { codeIn, isPair, toJson } from "./json.js";

/**
 * A link with `code` is of format 2, and any other of format 1.
 * @typedef {{pair: import("../texts.js").Pair, query: number | null, code?: import("../texts.js").Code}} Shared
 */

const VERSIONS = ["1", "2"];
const LONGEST_LINK = 32_000;
const LARGEST_CONTENT = 1_000_000;
/** Chat programs take the end of a sentence for part of the link. Browsers escape quotes and the like. */
const PUNCTUATION_AFTER = /(?:[.,;:!?)\]}'">*]|%[0-9A-F]{2}){1,20}$/i;

/** @param {string} puzzle */
export function addressOf(puzzle) {
  return `#${new URLSearchParams({ puzzle })}`;
}

/** @param {string} fragment */
const fieldsOf = (fragment) => new URLSearchParams(fragment.slice(1).replace(PUNCTUATION_AFTER, ""));

/** @param {string} fragment */
export function puzzleIn(fragment) {
  return fieldsOf(fragment).get("puzzle");
}

/** @param {string} fragment */
export function isShared(fragment) {
  return fieldsOf(fragment).has("v") || fieldsOf(fragment).has("data");
}

export function tooLongForLink() {
  return new Error("This is too long for a link. Share the file, or a part of it with “Copy as a small input”.");
}

/**
 * @param {string} puzzle
 * @param {Shared} shared
 */
export async function encodeLink(puzzle, { pair, query, code }) {
  const content = new Blob([toJson({ ...code, ...pair, query })]);
  if (content.size > LARGEST_CONTENT) throw tooLongForLink();
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${addressOf(puzzle)}&v=${code ? 2 : 1}&data=${data}`;
  if (fragment.length > LONGEST_LINK) throw tooLongForLink();
  return fragment;
}

/**
 * @param {string} fragment
 * @returns {Promise<Shared & {id: string}>} links with the same tab and texts have the same id
 */
export async function decodeLink(fragment) {
  const version = fieldsOf(fragment).get("v");
  if (version && !VERSIONS.includes(version)) {
    throw new Error("This link is in a format that this page does not know. Reload, in case there is a newer version.");
  }
  const tooLarge = new Error("This link holds more text than a link may, so it was not opened.");
  if (fragment.length > LONGEST_LINK) throw tooLarge;
  try {
    const base64 = (fieldsOf(fragment).get("data") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
    const content = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    const json = JSON.parse(await textOf(content, tooLarge));
    if (!version || !isPair(json)) throw new TypeError();
    const { input, output, hasOutput, origin, query } = json;
    /** @type {import("../texts.js").Pair} */
    const pair = { input, output, hasOutput: hasOutput === true, origin: origin === "search" ? origin : "link" };
    const code = version === "2" ? codeIn(json) : undefined;
    const id = `link-${fingerprint(toJson([puzzleIn(fragment), pair, code]))}`;
    return { id, pair, code, query: Number.isInteger(query) && query > 0 ? query : null };
  } catch (error) {
    throw error === tooLarge ? error : new Error("This link is cut off or damaged. Ask for the whole link again.");
  }
}

/**
 * Gives up as soon as there is too much, since a short link can unpack to a great deal.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {Error} tooLarge
 */
async function textOf(stream, tooLarge) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LARGEST_CONTENT) {
      await reader.cancel();
      throw tooLarge;
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
