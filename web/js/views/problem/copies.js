// A paste into "Problem text" that comes with HTML. The HTML goes to Python as text, and never into the page.

import { EditorView } from "@codemirror/view";

/**
 * Returns the box's listener for edits, and the extension that takes over such pastes.
 * @param {import("../../state.js").Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function readingCopies(store, problem) {
  let isConverting = false;

  /** @type {(view: EditorView, text: string) => void} */
  const insert = (view, text) => view.dispatch(view.state.replaceSelection(text), { userEvent: "input.paste" });

  /** @type {(view: EditorView, reading: Promise<string>) => Promise<void>} in the problem that it was pasted into */
  async function insertLater(view, reading) {
    const { doc } = store;
    const text = await reading;
    store.choose(doc.tab, doc.id);
    insert(view, text);
  }

  /**
   * Python may be slow to start, or fail. So the plain text goes in now, and is replaced unless it has been edited.
   * @param {EditorView} view
   * @param {string} plain
   * @param {Promise<string>} reading
   */
  async function insertMeanwhile(view, plain, reading) {
    const { from } = view.state.selection.main;
    insert(view, plain);
    const { doc } = view.state;
    const text = await reading;
    if (text === plain || !view.state.doc.eq(doc)) return;
    isConverting = true;
    // CodeMirror joins an event of this kind to the last, so one Ctrl+Z undoes both.
    const changes = { from, to: from + view.state.toText(plain).length, insert: text };
    view.dispatch({ changes, userEvent: "input.type.compose" });
    isConverting = false;
  }

  const extension = EditorView.domEventHandlers({
    paste({ clipboardData }, view) {
      const html = clipboardData?.getData("text/html");
      const plain = clipboardData?.getData("text/plain") ?? "";
      if (!html) return false;
      const isReady = store.python.state === "ready";
      const reading = problem.readCopy(plain, html);
      if (isReady) insertLater(view, reading);
      else insertMeanwhile(view, plain, reading);
      return true;
    },
  });

  /** @type {import("../boxes/box.js").Listeners["onEdit"]} */
  const onEdit = (text, ...how) =>
    isConverting ? problem.convertStatement(text) : problem.editStatement(text, ...how);
  return { onEdit, extension };
}
