// What the program's box gains once there is a program in it.

/**
 * @param {string} _language
 * @returns {Promise<import("@codemirror/state").Extension>}
 */
export async function codeEditing(_language) {
  return [];
}
