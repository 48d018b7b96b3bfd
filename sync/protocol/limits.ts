/** The longest JSON of one record's data, in characters. Twice that still fits a CouchDB document. */
export const MAX_RECORD_BYTES = 1_500_000;

/** An operation carries a record before and after, in UTF-8, so one request must have room for that. */
export const MAX_REQUEST_BYTES = 10_000_000;

export const MAX_OPERATIONS = 100;

/** A request or an answer is full after this many characters of data, though it always holds one item. */
export const BATCH_BYTES = 1_000_000;

/** The origin of the renderer inside the desktop app. */
export const DESKTOP_ORIGIN = 'presshaus://app';
