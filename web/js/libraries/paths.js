// Finds a file among the libraries by the name that a program gives it.

/**
 * A library's root is not known, so any folder of it serves. A name with folders that no library has, such as
 * "../lib/debug.h", is looked for without them. Of several files, the one in the fewest folders is taken.
 * @param {string[]} paths
 * @param {string} name
 * @returns {string | undefined}
 */
export function pathOf(paths, name) {
  const depth = (/** @type {string} */ path) => path.split("/").length;
  const [found] = paths.filter((path) => `/${path}`.endsWith(`/${name}`)).sort((a, b) => depth(a) - depth(b));
  return found ?? (/\/.*\./.test(name) ? pathOf(paths, name.slice(name.indexOf("/") + 1)) : undefined);
}

/**
 * The path that a relative name leads to from a file.
 * @param {string} path
 * @param {string} name
 */
export function beside(path, name) {
  const folders = path.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === "..") folders.pop();
    else if (part && part !== ".") folders.push(part);
  }
  return folders.join("/");
}
