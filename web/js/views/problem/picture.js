// The input as a tree, a graph or a grid, if it is a small one.

import { byId, fill, html } from "../../dom.js";
import { drawScene } from "../figure/scene.js";

const HEIGHT = 220;

/**
 * @param {import("../../state.js").Store} store
 * @param {import("../../state/problem.js").Problem} problem
 */
export function showPicture(store, problem) {
  const holder = html("div");
  const panel = html("section", { id: "input-picture", class: "panel any-only", "aria-label": "Picture" }, holder);
  byId("results").append(panel);
  store.watch(
    () => [problem.picture],
    (scene) => {
      panel.hidden = !scene;
      fill(holder, scene && drawScene(scene, { width: holder.clientWidth, height: HEIGHT }, null));
    },
  );
}
