// Which release this page belongs to, and reloading into another without losing the visitor's texts.

const CHECK_LIMIT_MS = 5000;

export const version = document.querySelector('meta[name="release"]')?.getAttribute("content");

let mayReload = () => false;

/** @param {() => boolean} guard saves the visitor's texts, and asks first if a reload would lose any */
export function guardReloads(guard) {
  mayReload = guard;
}

/** Reloads, into the newest release that the browser has kept or can fetch. */
export async function reload() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!mayReload()) return;
  if (registration?.waiting) await takeOver(registration.waiting);
  location.reload();
}

/** After a deploy the server no longer has this release's files, and only a reload can help. */
export async function reloadIfReplaced() {
  const response = await fetch("version.txt", { cache: "no-store", signal: AbortSignal.timeout(CHECK_LIMIT_MS) });
  const latest = (await response.text()).trim();
  if (/^[0-9a-f]+$/.test(latest) && latest !== version) await reload();
}

/** @param {ServiceWorker} waiting */
export function takeOver(waiting) {
  waiting.postMessage("take over");
  return reaches(waiting, "activated");
}

/**
 * Resolves with true when a service worker has got as far as a state, or with false if it is discarded first.
 * @param {ServiceWorker} worker
 * @param {"installed" | "activated"} state
 * @returns {Promise<boolean>}
 */
export function reaches(worker, state) {
  return new Promise((resolve) => {
    const check = () => {
      if (worker.state === "redundant") resolve(false);
      if (worker.state === state || worker.state === "activated") resolve(true);
    };
    worker.addEventListener("statechange", check);
    check();
  });
}
