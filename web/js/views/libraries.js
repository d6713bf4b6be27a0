// The list that "Libraries" opens, where the visitor adds and removes headers and modules.

import styles from "../../css/libraries.css" with { type: "text" };
import { announce, button, byId, field, fill, html } from "../dom.js";
import { addLibrary, libraries, removeLibrary } from "../libraries/shelf.js";

const ABOUT =
  "Add a header, a module or a zip: your debug.h, testlib.h, or the AtCoder Library's release. " +
  "It stays in this browser, and every program can include or import it.";

document.head.append(html("style", {}, styles));

/** @param {File[]} files */
export async function addLibraries(files) {
  const outcomes = await Promise.allSettled(files.map(addLibrary));
  const errors = outcomes.flatMap((outcome, index) =>
    outcome.status === "rejected" ? [`“${files[index].name}” was not added. ${outcome.reason.message}`] : [],
  );
  await drawLibraries(errors);
  if (!errors.length) announce("Added to Libraries.");
}

/** @param {string[]} errors */
export async function drawLibraries(errors = []) {
  const rows = (await libraries()).map(({ name, sources }) => {
    const count = Object.keys(sources).length;
    const remove = () => removeLibrary(name).then(() => drawLibraries());
    return html(
      "li",
      {},
      html("span", {}, name),
      count > 1 && html("span", { class: "aside" }, `${count.toLocaleString("en")} files`),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove ${name}` }),
    );
  });
  const add = button("Add files", () => field("library-file").click());
  fill(
    byId("libraries"),
    html("h2", {}, "Libraries"),
    html("p", { class: "aside" }, ABOUT),
    rows.length > 0 && html("ul", {}, ...rows),
    ...errors.map((text) => html("p", { role: "alert" }, html("strong", {}, "Error: "), text)),
    add,
  );
  add.focus();
}
