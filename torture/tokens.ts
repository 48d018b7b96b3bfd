// Every edit writes a value that occurs nowhere else, so a search of the text tells where it went. Nothing here
// uses the product's merge or its paths.

const FIRST_START = Date.parse('2030-01-01T00:00:00Z');
const MINUTE_MS = 60_000;

export const tokenOf = (count: number): string => `tok${count}`;

/** A plan's time is a token too. Its length follows from its start, so a start with another edit's end shows. */
export function timeOf(token: string): { start: string; end: string } {
  const start = FIRST_START + Number(token.slice(3)) * MINUTE_MS;
  return { start: new Date(start).toISOString(), end: new Date(start + 90 * MINUTE_MS).toISOString() };
}

export function tokensIn(value: unknown): Set<string> {
  const text = JSON.stringify(value ?? null);
  const starts = [...text.matchAll(/"start":"([^"]+)"/g)].map(([, start = '']) => Date.parse(start));
  const times = starts.map((start) => tokenOf((start - FIRST_START) / MINUTE_MS));
  return new Set([...(text.match(/\btok\d+\b/g) ?? []), ...times]);
}

/** The tokens of one value that another lacks. */
export function tokensOnlyIn(value: unknown, other: unknown): string[] {
  const shared = tokensIn(other);
  return [...tokensIn(value)].filter((token) => !shared.has(token));
}
