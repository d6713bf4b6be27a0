// The way in to a class's table, which a visit that has no class never loads.

import { byId, field, onClick } from "../dom.js";
import { loaded } from "../loading.js";
import { openPrograms } from "../state/opening.js";
import { reveal } from "./attention.js";
import { watchChooser } from "./boxes/picker.js";

/** @param {import("../state.js").Store} store */
export function offerClass(store) {
  /** @type {Promise<void> | undefined} */
  let drawing;
  /** @param {boolean} isOpen */
  const unfold = (isOpen) => {
    byId("class").hidden = !isOpen;
    byId("show-class").ariaExpanded = String(isOpen);
    if (!isOpen) return;
    drawing ??= loaded(import("./class-table.js")).then(
      (view) => view.showClassTable(store),
      (error) => store.report(error),
    );
    drawing.then(() => store.doc.record.classOf || reveal(byId("class")));
  };
  onClick("show-class", () => unfold(Boolean(byId("class").hidden)));
  watchChooser(null, field("programs-file"), (files) => openPrograms(store, files));
  store.watch(
    () => [store.doc.record.classOf ?? store.doc.id, store.doc.record.classOf ?? store.doc.record.others],
    (_id, hasClass) => unfold(Boolean(hasClass)),
  );
}
