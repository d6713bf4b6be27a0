// Asks the browser to keep the site for use offline, and offers each new release as it arrives.

import { byId, onClick } from "../dom.js";
import { site } from "../site.js";

/** Time for the first verdict to be drawn, before caching takes any of the machine. */
const HEAD_START_MS = 1000;

/**
 * @param {import("../python/python.js").Python} python
 * @param {() => boolean} mayReload saves the visitor's texts, and asks first if a reload would lose any
 */
export function keepOffline(python, mayReload) {
  const begin = () => setTimeout(() => register(mayReload).catch(() => {}), HEAD_START_MS); // It may be forbidden.
  python.addEventListener("change", begin, { once: true });
}

/** @param {() => boolean} mayReload */
async function register(mayReload) {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  const isOurs = () => serviceWorker.controller !== null && serviceWorker.controller === registration.active;
  let [wasControlled, isReloading] = [isOurs(), false];
  const reload = () => location.reload();
  const update = async () => {
    if (registration.waiting && registration.active) byId("update").hidden = false;
    if (registration.active?.state !== "activated") return;
    document.body.dataset.offline = "ready";
    // On a first visit, a deploy may have come between this page and the caching.
    const kept = await Promise.all([import.meta.url, site.assets.wheel.url].map((url) => caches.match(url)));
    if (!kept.every(Boolean)) byId("update").hidden = false;
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.active])
      worker?.addEventListener("statechange", update);
    update();
  };

  watch();
  registration.addEventListener("updatefound", watch);
  serviceWorker.addEventListener("controllerchange", () => {
    if (isReloading) reload();
    else if (wasControlled) byId("update").hidden = false; // Another tab has taken the new release.
    wasControlled = true;
  });
  onClick("reload", () => {
    if (!mayReload()) return;
    isReloading = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else reload();
  });
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("focus", check);
  check();
}
