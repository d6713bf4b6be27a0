// Files that the visitor chooses or drops.

import { byId, field } from "../../dom.js";
import { site } from "../../site.js";

/** @typedef {import("../../types.js").Files} Files */
/** @typedef {import("../../state.js").BoxName | "class"} Target */

/** One more than Python accepts, so that it can say why it refuses. */
const MOST_FILES = site.mostFiles + 1;

/** @param {(files: Promise<Files>, target: Target) => void} onFiles */
export function watchForFiles(onFiles) {
  /** @type {[button: string, chooser: string, target: Target][]} */
  const choosers = [
    ["open-input", "input-file", "input"],
    ["open-folder", "folder-files", "input"],
    ["open-output", "output-file", "output"],
    ["open-program", "program-file", "program"],
  ];
  for (const [buttonId, chooserId, target] of choosers) {
    watchChooser(byId(buttonId), field(chooserId), (files) => onFiles(files, target));
  }

  // In the capturing phase, ahead of CodeMirror, which would read a file of any size as UTF-8.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        const panel = (event.target instanceof Element && event.target.closest("[data-box]")) || byId("input-panel");
        const target = /** @type {Target} */ (panel.getAttribute("data-box"));
        document.querySelector(".drop-target")?.classList.remove("drop-target");
        if (type === "dragover") panel.classList.add("drop-target");
        if (type === "drop") onFiles(dropped(event.dataTransfer), target);
      },
      { capture: true },
    );
  }
}

/**
 * @param {HTMLElement | null} button
 * @param {HTMLInputElement} chooser
 * @param {(files: Promise<Files>) => void} onFiles
 */
export function watchChooser(button, chooser, onFiles) {
  button?.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const files = named(chooser.files);
    chooser.value = ""; // Or choosing the same file again, after changing it, would do nothing.
    if (files.length) onFiles(Promise.resolve(files));
  });
}

/**
 * @param {FileList | null} files
 * @returns {Files}
 */
function named(files) {
  return [...(files ?? [])].slice(0, MOST_FILES).map((file) => [file.webkitRelativePath || file.name, file]);
}

/** @param {DataTransfer} transfer */
async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return named(transfer.files);
  /** @type {Files} */
  const files = [];
  for (const entry of entries) {
    if (files.length >= MOST_FILES) break;
    if (entry.isDirectory) entries.push(...(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else {
      const file = await new Promise((...settle) => /** @type {FileSystemFileEntry} */ (entry).file(...settle));
      files.push([entry.fullPath.slice(1), file]);
    }
  }
  return files;
}

/** @param {FileSystemDirectoryEntry} folder */
async function childrenOf(folder) {
  const reader = folder.createReader();
  const children = [];
  while (children.length < MOST_FILES) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...settle) => reader.readEntries(...settle));
    if (!some.length) break;
    children.push(...some);
  }
  return children;
}
