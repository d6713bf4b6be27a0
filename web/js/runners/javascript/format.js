// Values as console.log prints them.

/**
 * A value as console.log shows it, near enough for what is never a verdict.
 * @param {unknown} value
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  const inner = (/** @type {unknown} */ each) => inspect(each, depth + 1);
  if (Array.isArray(value)) return `[ ${value.slice(0, 100).map(inner).join(", ")} ]`;
  return `{ ${Object.entries(value)
    .slice(0, 100)
    .map(([key, each]) => `${key}: ${inner(each)}`)
    .join(", ")} }`;
}

/** @param {unknown[]} values */
export function format(...values) {
  if (typeof values[0] === "string" && values.length > 1) {
    values[0] = values[0].replace(/%[sdif]/g, (mark) => (values.length > 1 ? inspect(values.splice(1, 1)[0]) : mark));
  }
  return values.map((value) => inspect(value)).join(" ");
}
