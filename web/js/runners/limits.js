// The limits that every runner keeps, besides those that come with each trial.

export const MOST_MEMORY = 512 * 2 ** 20;
export const OUT_OF_MEMORY = `no memory left (the page allows it ${MOST_MEMORY / 2 ** 20} MB)`;
/** How many characters are kept from the end of standard error. */
export const ERRORS_KEPT = 4000;
