import { parseArgs } from 'node:util';

export interface Outcome {
  counts: Record<string, number>;
  violations: string[];
}

const SHOWN_VIOLATIONS = 20;

/** The options of an npm script, given as their defaults. Anything else ends the process with a hint. */
export function readWholeNumbers<Name extends string>(
  script: string,
  defaults: Record<Name, number>,
): Record<Name, number> {
  const names = Object.keys(defaults);
  try {
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
    const given = Object.entries(values);
    if (given.every(([, value]) => /^[1-9]\d*$/.test(String(value))))
      return { ...defaults, ...Object.fromEntries(given.map(([name, value]) => [name, Number(value)])) };
  } catch {
    // An unknown option gets the same hint.
  }
  const usage = names.map((name) => `--${name} N`).join(' ');
  console.error(`Use \`npm run ${script} -- ${usage}\`, with whole numbers from 1. TEST_COUCHDB runs it on CouchDB.`);
  process.exit(2);
}

export function report(seed: number, { counts, violations }: Outcome): void {
  for (const violation of violations.slice(0, SHOWN_VIOLATIONS)) console.log(`Violation: ${violation}`);
  const figures = Object.entries({ seed, ...counts, violations: violations.length });
  console.log(figures.map(([name, value]) => `${name}=${value}`).join(' '));
  process.exitCode = violations.length > 0 ? 1 : 0;
}
