// Handing things to the visitor: the clipboard, and downloads.

import { announce, byId } from "./dom.js";

const CONFIRMATION_MS = 1500;
const DOWNLOAD_MS = 60_000;

/**
 * Copies text, and says so on the button that asked. Resolves to whether the browser allowed it.
 * @param {string} text
 * @param {string} buttonId
 */
export async function copy(text, buttonId) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  const { classList } = byId(buttonId);
  classList.add("confirmed");
  setTimeout(() => classList.remove("confirmed"), CONFIRMATION_MS);
  announce("Copied.");
  return true;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
