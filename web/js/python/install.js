// Shared with the build, whose rehearsal must import the same modules as the page does.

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
