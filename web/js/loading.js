/**
 * Words the failure of an `import()`. Each browser has its own message for it, and none says what to do.
 * @template Module
 * @param {Promise<Module>} importing
 */
export const loaded = (importing) =>
  importing.catch((cause) => {
    throw new Error("A part of the page could not be loaded. Check your connection, and reload.", { cause });
  });
