// Usage: node bundle.mjs OUTPUT MAIN ENTRY…
// Writes JSON. MAIN is split into `chunks` named after their content, so that what it imports with import() loads
// later; `main` names its first chunk, and `imported` those that it needs at once. Each ENTRY is one of the `bundles`.
// `packages` are the npm packages that went into any of them.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const [output, main, ...entries] = process.argv.slice(2);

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

const page = await bundle({ entryPoints: [main], entryNames: "[name]-[hash]", splitting: true });
const others = await bundle({ entryPoints: entries, entryNames: "[name]" });
const [[first, { imports }]] = Object.entries(page.metafile.outputs).filter(([, each]) =>
  each.entryPoint?.endsWith(`/${basename(main)}`),
);
const inputs = Object.keys({ ...page.metafile.inputs, ...others.metafile.inputs });

writeFileSync(
  output,
  JSON.stringify({
    main: basename(first),
    imported: imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => basename(path)),
    chunks: textsOf(page),
    bundles: textsOf(others),
    packages: [...new Set(inputs.flatMap(packageOf))].sort(),
  }),
);
