// Shared with the build, which must import just what the page does.

/**
 * Has micropip install our wheel.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} name
 * @param {Uint8Array} wheel
 */
export async function install(pyodide, name, wheel) {
  pyodide.FS.writeFile(`/tmp/${name}`, wheel);
  await pyodide.runPythonAsync(`import micropip; await micropip.install("emfs:/tmp/${name}", deps=False)`);
}
