// Parsing bits/stdc++.h is most of a compilation, so it is done once and the result is kept in the browser.
// Shipping that result instead would add 10 MB to the download.

import { MODERN, PRECOMPILED } from "./dialects.js";

const STORE = "precompiled-headers";

/**
 * Gives the toolchain the headers that an earlier visit made, and says whether there were any.
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {string} key an address that changes with the compiler and its options
 */
export async function restoreHeaders(toolchain, key) {
  try {
    const response = await caches.match(key, { cacheName: STORE });
    if (response) toolchain.write(PRECOMPILED, new Uint8Array(await response.arrayBuffer()));
    return Boolean(response);
  } catch {
    return false;
  }
}

/**
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {string} key
 */
export async function precompileHeaders(toolchain, key) {
  const options = [...MODERN, "-emit-pch", "-fpch-instantiate-templates", "-x", "c++-header"];
  const { succeeded, log } = await toolchain.compile("c++", [
    ...options,
    "/judge/include/bits/stdc++.h",
    "-o",
    PRECOMPILED,
  ]);
  if (!succeeded) throw new Error(log);
  const headers = toolchain.take(PRECOMPILED).slice();
  toolchain.write(PRECOMPILED, headers);
  try {
    await caches.delete(STORE);
    await (await caches.open(STORE)).put(key, new Response(headers));
  } catch {
    // Without storage, they are made again at the next visit.
  }
}
