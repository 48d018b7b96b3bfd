import { parseArgs } from 'node:util';
import { torture } from './torture';

const USAGE = 'Use `npm run torture -- --seed N --steps N`, with whole numbers. TEST_COUCHDB runs it on CouchDB.';
const SHOWN_VIOLATIONS = 20;
const PROGRESS_EVERY = 5000;

function readOptions(): { seed: number; steps: number } | undefined {
  try {
    const options = { seed: { type: 'string', default: '1' }, steps: { type: 'string', default: '5000' } } as const;
    const { seed, steps } = parseArgs({ options }).values;
    return /^\d+$/.test(seed) && /^[1-9]\d*$/.test(steps) ? { seed: Number(seed), steps: Number(steps) } : undefined;
  } catch {
    return undefined;
  }
}

const options = readOptions();
if (!options) {
  console.error(USAGE);
  process.exit(2);
}

const { counts, violations } = await torture(options.seed, options.steps, (step) => {
  if (step % PROGRESS_EVERY === 0) console.log(`Checked after ${step} steps, ${Math.round(process.uptime())} s.`);
});
for (const violation of violations.slice(0, SHOWN_VIOLATIONS)) console.log(`Violation: ${violation}`);
const figures = Object.entries({ seed: options.seed, ...counts, violations: violations.length });
console.log(figures.map(([name, value]) => `${name}=${value}`).join(' '));
process.exitCode = violations.length > 0 ? 1 : 0;
