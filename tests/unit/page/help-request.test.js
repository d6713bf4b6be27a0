import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { helpRequest, partsOfReply } from "../../../web/js/state/help-request.js";

const manual = readFileSync(new URL("../../../docs/format.md", import.meta.url), "utf8");

test("a request has the statement and the language, and no program, and is not taken for its own reply", () => {
  const request = helpRequest({ statement: "Sum them.", program: "secret" }, manual);
  const holds = ["Sum them.", "is a tree on n", "secret", "## Limits"].map((words) => request.includes(words));
  assert.deepEqual(holds, [true, true, false, false]);
  assert.deepEqual(partsOfReply(request), {});
});

test("a reply is read with its fences or without, whatever is said around it", () => {
  const format = "# verdictpad: format\r\nn\r\n1 <= n <= 9\r\n# verdictpad: end\r\n";
  const trusted = "// Verdictpad: Trusted\nint main() {}\n// verdictpad: end";
  for (const [open, close] of [
    ["```text\n", "\n```\n"],
    ["python\nCopy code\n", "\n"],
  ]) {
    const reply = `Sure!\n${open}${format}${close}And:\n${open}${trusted}${close}No checker is needed.`;
    assert.deepEqual(partsOfReply(reply), { format: "n\n1 <= n <= 9\n", trusted: "int main() {}\n" });
  }
});
