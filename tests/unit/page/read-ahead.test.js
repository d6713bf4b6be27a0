import assert from "node:assert/strict";
import { test } from "node:test";
import { ReadAhead } from "../../../web/js/python/read-ahead.js";

const fileOf = (length, step) => Uint8Array.from({ length }, (_, index) => (index * step) % 251);

test("reads of two files, in any order, give each file's own bytes", () => {
  const files = [fileOf(500, 1), fileOf(300, 7)];
  const reader = new ReadAhead((slice) => slice.buffer);
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let [file, offset] = [files[0], 0];
  for (let step = 0; step < 5000; step++) {
    if (!below(10)) file = files[below(2)];
    if (!below(10)) offset = below(520);
    const length = 1 + below(20);
    const bytes = reader.read(file, offset, length);
    assert.ok(bytes.length <= length);
    assert.equal(bytes.length === 0, offset >= file.length);
    assert.deepEqual(bytes, file.slice(offset, offset + bytes.length));
    offset += bytes.length;
  }
});

test("reading in order takes few calls, and a jump reads only what was asked", () => {
  const [file, sizes] = [fileOf(1023, 1), []];
  const reader = new ReadAhead((slice) => {
    sizes.push(slice.length);
    return slice.buffer;
  });
  for (let offset = 0; offset < file.length; offset++) reader.read(file, offset, 1);
  reader.read(file, 5, 3);
  assert.deepEqual(sizes, [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 3]);
});
