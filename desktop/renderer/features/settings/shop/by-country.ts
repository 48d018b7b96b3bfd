/** With that country's value set, or taken out if there is none. */
export function withCountry<Value>(
  values: Readonly<Record<string, Value>>,
  country: string,
  value: Value | undefined,
): Record<string, Value> {
  const others = Object.entries(values).filter(([code]) => code !== country);
  return Object.fromEntries(value === undefined ? others : [...others, [country, value]]);
}
