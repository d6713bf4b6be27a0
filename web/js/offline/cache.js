// The one cache in which the browser keeps the site's files. They are named after their content, so releases share it.
// The Cache API can fail at any call, as when the disk is full. That counts as a file that is not kept.

/**
 * The origin is shared with the owner's other sites, and with other copies of this one.
 * @param {string} scope the address of the site's folder
 */
export const cacheOf = (scope) => caches.open(`verdictpad ${scope} files`);

/** @param {string} url */
export async function kept(url) {
  try {
    return await caches.match(url);
  } catch {}
}

/**
 * Says whether it could.
 * @param {string} scope
 * @param {string} path
 * @param {Response} response
 */
export async function keep(scope, path, response) {
  try {
    await (await cacheOf(scope)).put(scope + path, response);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Uint8Array<ArrayBuffer> | ArrayBuffer} bytes
 * @returns {Promise<string>} as in an `integrity` attribute
 */
export async function hashOf(bytes) {
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
}
