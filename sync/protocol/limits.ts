/** The longest JSON of one record's data, in characters. Twice that still fits a CouchDB document. */
export const MAX_RECORD_BYTES = 1_500_000;

/** An operation carries a record before and after, in UTF-8, so one request must have room for that. */
export const MAX_REQUEST_BYTES = 10_000_000;

/** No record is nested this deep, and a request that carries it is still within the server's limit. */
export const MAX_OPERATION_NESTING = 24;

/** Per request or answer. */
export const MAX_OPERATIONS = 100;
export const MAX_RECORDS = 1000;

/** A request or an answer is full after this many characters of data, though it always holds one item. */
export const BATCH_BYTES = 2_000_000;

/** The server writes to an idle event stream this often, so that both ends notice a dead line. */
export const HEARTBEAT_MS = 15_000;

/** The origin of the renderer inside the desktop app. */
export const DESKTOP_ORIGIN = 'presshaus://app';

/** The front of a list, as much as one request may carry. */
export function firstBatch<Item>(items: readonly Item[], limit: number): Item[] {
  let bytes = 0;
  const front = items.slice(0, limit);
  const overflow = front.findIndex((item) => (bytes += JSON.stringify(item).length) > BATCH_BYTES);
  return overflow < 0 ? front : front.slice(0, Math.max(overflow, 1));
}
