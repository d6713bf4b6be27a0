// The list that "Problems" opens. It is drawn afresh each time, since other browser tabs may have changed it.

import styles from "../../css/problem-list.css" with { type: "text" };
import { announce, button, byId, fill, html } from "../dom.js";
import { entries, openEntry, remove, rename } from "../state/list.js";

/** @typedef {import("../state.js").Store} Store */
/** @typedef {import("../state/list.js").Entry} Entry */

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const NONE =
  "Nothing yet. Each statement that you paste under “Any problem”, and each link that you open, is kept here.";
/** @type {Record<string, (at: number) => number>} where each key leads. A negative position counts from the end */
const MOVES = { ArrowDown: (at) => at + 1, ArrowUp: (at) => at - 1, Home: () => 0, End: () => -1 };

/** @type {Map<Entry, () => void>} the deletes that can be undone, until the page is reloaded */
const deleted = new Map();

document.head.append(html("style", {}, styles));

/**
 * @param {Store} store
 * @param {HTMLElement} holder
 */
export function drawProblemList(store, holder) {
  const rows = [...entries(store), ...deleted.keys()].map((entry, index) =>
    (deleted.has(entry) ? drawDeleted : drawEntry)(store, entry, html("li", { id: `entry-${index}` })),
  );
  const list = html("ul", {}, ...rows);
  list.addEventListener("keydown", (event) => {
    if (!MOVES[event.key] || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const at = rows.findIndex((row) => row.contains(document.activeElement));
    focus(rows.at(MOVES[event.key](at) % rows.length));
  });
  fill(holder, rows.length ? list : html("p", { class: "aside" }, NONE));
  focus(rows.find((row) => row.querySelector("[aria-current]")) ?? rows[0]);
}

/** @param {HTMLElement} [row] */
const focus = (row) => row?.querySelector("button")?.focus();

/**
 * @param {Store} store
 * @param {Entry} entry
 * @param {HTMLElement} row
 */
function drawEntry(store, entry, row) {
  const { id, title, record } = entry;
  const open = () => {
    byId("problem-list").hidePopover();
    openEntry(store, entry);
  };
  const discard = () => {
    deleted.set(entry, remove(store, entry));
    focus(drawDeleted(store, entry, row));
    announce("Deleted.");
  };
  const about = [record.changed && DATE.format(record.changed), record.isFromLink && "from a link"].filter(Boolean);
  const action = { class: "quiet", "aria-describedby": `${row.id}-title` };
  return fill(
    row,
    button(title, open, {
      id: `${row.id}-title`,
      class: "quiet title",
      "aria-current": id === store.doc.id ? "true" : undefined,
    }),
    html("span", { class: "aside" }, about.join(", ")),
    button("Rename", () => drawRenaming(store, entry, row), action),
    button("Delete", discard, action),
  );
}

/** @type {(store: Store, entry: Entry, row: HTMLElement) => void} */
function drawRenaming(store, entry, row) {
  const field = html("input", { class: "title", "aria-label": "Title", value: entry.title, maxlength: 80 });
  const close = () => focus(drawEntry(store, entries(store).find(({ id }) => id === entry.id) ?? entry, row));
  const save = () => {
    rename(store, entry, field.value);
    close();
  };
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault(); // Or Enter would also open the problem, and Escape would close the list.
    if (event.key === "Enter") save();
    else close();
  });
  fill(row, field, button("Save", save), button("Cancel", close, { class: "quiet" }));
  field.focus();
  field.select();
}

/** @type {(store: Store, entry: Entry, row: HTMLElement) => HTMLElement} */
function drawDeleted(store, entry, row) {
  const undo = () => {
    deleted.get(entry)?.();
    deleted.delete(entry);
    focus(drawEntry(store, entry, row));
  };
  const text = html("span", { class: "title" }, `Deleted “${entry.title}”.`);
  return fill(row, text, button("Undo", undo, { "aria-label": "Undo the delete" }));
}
