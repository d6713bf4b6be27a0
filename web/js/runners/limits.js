// The limits that every runner keeps, besides those that come with each trial.

export const MOST_MEMORY = 512 * 2 ** 20;
/** For the local variables of C and C++, besides that. It is the whole stack on most judges. */
export const STACK_BYTES = 256 * 2 ** 20;
/** How many characters are kept from the end of standard error. */
export const ERRORS_KEPT = 4000;

/**
 * Keeps one character too many, so that it still shows whether any were left out.
 * @param {string} errors
 */
export const endOfErrors = (errors) => errors.slice(-ERRORS_KEPT - 1);
