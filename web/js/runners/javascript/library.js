// Node's own formatting, Buffer and events, from the packages that bring them to browsers.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are packages from npm, and not Node's built-in modules
import { Buffer } from "buffer/index.js";
// @ts-expect-error: the package has no types
import Events from "events/events.js";
import { PARTIAL } from "./gaps.js";

export { format, inspect } from "node-inspect-extracted";
export { Buffer };

/** @type {any} */
export const EventEmitter = Events;
Object.setPrototypeOf(EventEmitter.prototype, PARTIAL);

// Node's Buffer has these undocumented methods, which fast input and output templates use.
for (const encoding of ["ascii", "latin1", "utf8"]) {
  Object.assign(Buffer.prototype, {
    /** @this {Buffer} @param {number} start @param {number} end */
    [`${encoding}Slice`](start, end) {
      return this.toString(encoding, start, end);
    },
    /** @this {Buffer} @param {string} text */
    [`${encoding}Write`](text, offset = 0, length = this.length - offset) {
      return this.write(text, offset, length, encoding);
    },
  });
}

/**
 * An error that Node would throw too.
 * @param {string} code
 * @param {string} message
 * @param {object} [more] its other properties
 */
export function nodeError(code, message, more) {
  return Object.assign(new Error(message), { code }, more);
}
