// Turns a header, a module or a zip into the source files that a program may include or import.

import { unzipSync } from "fflate";

/** @typedef {Record<string, string>} Sources texts by path, without a first slash */

const MEGABYTE = 2 ** 20;
const MOST_FILE_BYTES = 64 * MEGABYTE;
const MOST_SOURCE_BYTES = 16 * MEGABYTE;
/** A header may have no extension, as <atcoder/all> has none. */
const SOURCE = /(^|\/)[\w+-]+$|\.(h|hh|hpp|hxx|inc|ipp|tcc|c|cc|cpp|py|c?js)$/i;
/** Such as .git/, and what macOS adds to a zip. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

/**
 * The files of a zip go in a folder of its name, which so serves as a Python package's.
 * @param {File} file
 * @returns {Promise<Sources>}
 */
export async function sourcesIn(file) {
  const [, folder] = /(.*)\.(zip|whl)$/i.exec(file.name) ?? [];
  if (file.size > (folder ? MOST_FILE_BYTES : MOST_SOURCE_BYTES))
    throw tooLarge(folder ? MOST_FILE_BYTES : MOST_SOURCE_BYTES);
  if (folder) return unzipped(new Uint8Array(await file.arrayBuffer()), folder);
  if (!SOURCE.test(file.name)) throw new Error("It is not a C or C++ header, a Python or JavaScript module, or a zip.");
  return { [file.name]: await file.text() };
}

/**
 * @param {Uint8Array} zip
 * @param {string} folder
 */
function unzipped(zip, folder) {
  let bytes = 0;
  /** @param {import("fflate").UnzipFileInfo} member */
  const filter = ({ name, size, originalSize }) => {
    const path = name.replaceAll("\\", "/");
    if (!SOURCE.test(path) || HIDDEN.test(path)) return false;
    bytes += Math.max(size, originalSize);
    return bytes <= MOST_SOURCE_BYTES;
  };
  let members;
  try {
    members = Object.entries(unzipSync(zip, { filter }));
  } catch {
    throw new Error("It is damaged, or is not a zip.");
  }
  if (bytes > MOST_SOURCE_BYTES) throw tooLarge(MOST_SOURCE_BYTES);
  if (!members.length) throw new Error("It holds no header and no module.");
  const decoder = new TextDecoder();
  return Object.fromEntries(
    members.map(([name, content]) => [`${folder}/${name.replace(/[\\/]+/g, "/")}`, decoder.decode(content)]),
  );
}

/** @param {number} bytes */
const tooLarge = (bytes) => new Error(`It is over ${bytes / MEGABYTE} MB. Add only the part that programs use.`);
