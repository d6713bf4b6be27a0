// Each way in which a download can fail, against a stand-in for the network and the browser's cache.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";

const SCOPE = "https://host.test/site/";
const contentOf = (url) => `content of ${url}`;
const fileAt = (url) => {
  const hash = `sha256-${createHash("sha256").update(contentOf(url)).digest("base64")}`;
  return { url, size: contentOf(url).length, hash };
};
const document = { getElementById: () => ({ textContent: '{"assets": {}, "parts": {}, "tabs": []}' }) };
Object.assign(globalThis, { document, location: new URL(SCOPE), isSecureContext: true });
const { site } = await import("../../../web/js/site.js");
const { distrust, downloadAll } = await import("../../../web/js/download.js");
const { fetchInParts, isKept } = await import("../../../web/js/offline/parts.js");

const FAULTS = {
  missing: () => new Response("", { status: 404 }),
  "cut off": (url) => new Response(contentOf(url).slice(1)),
  "too long": (url) => new Response(`${contentOf(url)}!`),
  dropped: () => new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError("network error")) })),
};
const hang = (_, { signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
const onProgress = () => {};

let requests, faults, stored, role;
let count = 0;

beforeEach(() => {
  [requests, faults, stored, role] = [[], {}, new Map(), `role-${count++}`];
  site.assets[role] = fileAt(role);
  site.parts[role] = [..."abcde"].map(fileAt);
  globalThis.fetch = async (url, options) => {
    requests.push(`${url} ${options.cache}`);
    return faults[url]?.(url, options) ?? new Response(contentOf(url));
  };
  globalThis.caches = {
    match: async (url) => stored.get(url)?.clone(),
    open: async () => ({ put: async (url, response) => stored.set(url, response) }),
  };
});

async function assertPartsArrive(...fetched) {
  [requests, faults] = [[], {}];
  let last = 0;
  const [file] = await fetchInParts([role], (fraction) => {
    last = fraction;
  });
  assert.equal(await file.text(), [..."abcde"].map(contentOf).join(""));
  assert.deepEqual([last, requests.map((request) => request[0])], [1, fetched]);
}

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`a file that is ${name} fails, and is then fetched past the browser's cache`, async () => {
    faults[role] = fault;
    await assert.rejects(downloadAll([role], { onProgress }));
    faults = {};
    distrust([role]);
    for (const _ of "ab")
      assert.equal(Buffer.from((await downloadAll([role], { onProgress }))[0]).toString(), contentOf(role));
    assert.deepEqual(requests, [`${role} default`, `${role} reload`]);
  });
}

test("a download that is under way is joined, with its progress", async () => {
  const bytes = new TextEncoder().encode(contentOf(role));
  const { readable, writable } = new TransformStream();
  const body = writable.getWriter();
  faults[role] = () => new Response(readable);
  body.write(bytes.slice(0, 4));
  await new Promise((resolve) => downloadAll([role], { onProgress: (fraction) => fraction && resolve() }));
  const seen = [];
  const joined = downloadAll([role], { onProgress: (fraction) => seen.push(fraction) });
  body.write(bytes.slice(4));
  body.close();
  assert.deepEqual([await joined, seen, requests.length], [[bytes], [4 / bytes.length, 1], 1]);
});

for (const [name, fault] of Object.entries({ ...FAULTS, altered: () => new Response(contentOf("z")) })) {
  test(`a part that is ${name} is not kept, and costs no other part`, async () => {
    faults.b = fault;
    await assert.rejects(fetchInParts([role], onProgress));
    assert.deepEqual([stored.size, stored.has(`${SCOPE}b`), await isKept([role])], [4, false, false]);
    await assertPartsArrive("b");
    assert.ok(await isKept([role]));
  });
}

test("Stop abandons a request that hangs, and keeps what has come", async () => {
  const stop = new AbortController();
  faults.e = (url, options) => {
    setImmediate(() => stop.abort());
    return hang(url, options);
  };
  await assert.rejects(fetchInParts([role], onProgress, stop.signal), { name: "AbortError" });
  await assertPartsArrive("e");
});

test("a later visit takes the parts from the cache", async () => {
  await assertPartsArrive(..."abcde");
  site.parts[role] = [..."abcde"].map(fileAt);
  await assertPartsArrive();
});

test("the parts arrive though every call of the Cache API fails", async () => {
  const fail = () => Promise.reject(new Error("Internal error"));
  globalThis.caches = { match: fail, open: fail };
  await assertPartsArrive(..."abcde");
  await assertPartsArrive();
});
