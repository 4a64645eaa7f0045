export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The Comoros and Mayotte are this far ahead of UTC all year. */
export const COMOROS_OFFSET = 3 * HOUR;
