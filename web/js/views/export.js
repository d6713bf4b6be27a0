// Handing things to the visitor: the clipboard, and downloads.

import { announce } from "../dom.js";

const CONFIRMATION_MS = 1500;
const DOWNLOAD_MS = 60_000;
const LARGEST_COPY = 50_000_000;

/** @type {WeakSet<Blob>} both clicks of a double click wait for the same file */
const downloaded = new WeakSet();

/**
 * Copies text, and says so on the button that asked. Resolves to whether the browser allowed it.
 * Call it straight from the click: Safari refuses after an `await`, but takes a promise of the text.
 * @param {string | Promise<string>} text if it fails, so does this
 * @param {HTMLElement} button
 */
export async function copy(text, button) {
  const content = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  const [, isAllowed] = await Promise.all([content, write(content)]);
  if (!isAllowed) return false;
  button.classList.add("confirmed");
  setTimeout(() => button.classList.remove("confirmed"), CONFIRMATION_MS);
  announce("Copied.");
  return true;
}

/** @param {Promise<Blob>} content */
async function write(content) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a file that is still being made, and reports any refusal.
 * @param {import("../state.js").Store} store
 * @param {Promise<Blob | undefined>} making undefined if that comes to nothing, which the store has then reported
 * @param {HTMLElement} button
 */
export async function copyFile(store, making, button) {
  const text = making.then((file) => {
    if (!file) throw new DOMException("There is nothing to copy.", "AbortError");
    if (file.size > LARGEST_COPY) throw new Error("That is too much for the clipboard. Use Download instead.");
    return file.text();
  });
  try {
    if (!(await copy(text, button))) throw new Error("The browser refused to copy. Use Download instead.");
  } catch (error) {
    store.report(error);
  }
}

/**
 * @param {Promise<Blob | undefined>} making
 * @param {string} name
 */
export async function downloadFile(making, name) {
  const file = await making;
  if (!file || downloaded.has(file)) return;
  downloaded.add(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
