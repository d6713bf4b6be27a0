// Ties a box to one text of a document, and offers the texts that it held before.

import { fill, html } from "../../dom.js";

/**
 * Returns the menu of earlier texts, for the box's corner. It is hidden while there are none.
 * @param {import("../../state.js").Store} store
 * @param {import("./box.js").Box} box
 * @param {import("../../texts.js").CodeBox} name
 * @param {() => import("../../state/doc.js").Doc} shown
 */
export function showVersions(store, box, name, shown = () => store.doc) {
  const menu = html("select", { class: "versions", "aria-label": `Earlier ${name} texts` });
  /** @type {import("../../texts.js").Version[]} the latest first */
  let versions = [];
  store.watch(
    () => [shown(), shown().code[name] ?? "", shown().record.earlier],
    (doc, text, _earlier) => {
      const earlier = doc.earlier(name);
      box.show(
        doc,
        text,
        null,
        earlier.map((version) => version.text),
      );
      versions = earlier.reverse();
      const lines = versions.length ? new Set(String(text).split("\n")) : null;
      const options = versions.map((version) => html("option", {}, describe(String(version.text), lines)));
      fill(menu, html("option", { hidden: "" }, "Earlier"), ...options).hidden = !options.length;
    },
  );
  menu.addEventListener("change", () => {
    store.restoreVersions([versions[menu.selectedIndex - 1]]);
    box.focus();
  });
  return menu;
}

/**
 * A version's length, and its first line that the present text lacks. Programs often start with the same template.
 * @param {string} text
 * @param {Set<string> | null} present
 */
function describe(text, present) {
  const lines = text.trimEnd().split("\n");
  const own = lines.find((line) => line.trim() && !present?.has(line)) ?? lines[0];
  return `${lines.length} line${lines.length === 1 ? "" : "s"}: ${own.trim().slice(0, 50)}`;
}
