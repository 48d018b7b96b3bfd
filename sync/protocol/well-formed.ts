/** In JSON text: an escaped backslash, which is stepped over, or half of a surrogate pair. */
const ESCAPE = /\\\\|\\ud[89a-f][0-9a-f]{2}/g;

/**
 * Replaces each half of a cut emoji with U+FFFD. CouchDB refuses a whole batch that holds one, which looks like an
 * outage, so the device would send it again for ever.
 */
export function wellFormed<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const clean = text.replace(ESCAPE, (escape) => (escape.length === 2 ? escape : '\ufffd'));
  return clean === text ? value : (JSON.parse(clean) as Value);
}
