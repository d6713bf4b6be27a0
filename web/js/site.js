import { byId } from "./dom.js";
import { ANY_PROBLEM } from "./tabs.js";

/**
 * What the build wrote into the page: the tabs, and where the other files are.
 * @type {import("./types.js").Site}
 */
export const site = JSON.parse(byId("site").textContent);

/** The address of the site's folder. */
export const scope = new URL(".", location.href).href;

/** @type {import("./tabs.js").Tab[]} */
export const TABS = [...site.tabs, ANY_PROBLEM];

/** @param {string | null} name */
export const tabNamed = (name) => TABS.find((tab) => tab.name === name);
