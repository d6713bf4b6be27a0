// Usage: node bundle.mjs OUTPUT ENTRY…
// Writes JSON: each entry's bundled text, and the npm packages that went into any of them.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const [output, ...entries] = process.argv.slice(2);

const { outputFiles, metafile } = await build({
  entryPoints: entries,
  entryNames: "[name]",
  outdir: "unwritten",
  write: false,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  external: ["node:*", "ws"], // Pyodide's loader names these, for use under Node only.
  metafile: true,
});

const packageOf = (/** @type {string} */ path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];
const packages = [...new Set(Object.keys(metafile.inputs).flatMap(packageOf))].sort();
const bundles = Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));
writeFileSync(output, JSON.stringify({ bundles, packages }));
