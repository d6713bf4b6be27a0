// Usage: node bundle.mjs OUTPUT [--page=SCRIPT]… [--alone=FILE]…
// Writes JSON. The page's scripts are split into `chunks` named after their content, so that they share their common
// modules, and what they import with import() loads later. `scripts` gives, for each, the chunks that it needs at
// once, its own first. Every other file becomes one of the `bundles`. `packages` are the npm packages in any of them.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { page: { type: "string", multiple: true }, alone: { type: "string", multiple: true } },
});

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  build({
    ...options,
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    external: ["node:*", "ws"], // Pyodide's loader names these, for use under Node only.
    preserveSymlinks: true, // Paths go into a chunk's hash, which must not depend on where node_modules really is.
    metafile: true,
  });
/** @param {{outputFiles: import("esbuild").OutputFile[]}} built */
const textsOf = ({ outputFiles }) => Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));
const packageOf = (/** @type {string} */ path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [];

const page = await bundle({ entryPoints: values.page, entryNames: "[name]-[hash]", splitting: true });
const others = await bundle({ entryPoints: values.alone, entryNames: "[name]" });
const scripts = Object.entries(page.metafile.outputs).flatMap(([chunk, { entryPoint, imports }]) => {
  const needed = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
  return entryPoint ? [[entryPoint, [chunk, ...needed].map((path) => basename(path))]] : [];
});
const inputs = Object.keys({ ...page.metafile.inputs, ...others.metafile.inputs });

writeFileSync(
  positionals[0],
  JSON.stringify({
    scripts: Object.fromEntries(scripts),
    chunks: textsOf(page),
    bundles: textsOf(others),
    packages: [...new Set(inputs.flatMap(packageOf))].sort(),
  }),
);
