import { readWholeNumbers, report } from './command-line';
import { torture } from './torture';

const PROGRESS_EVERY = 5000;

const { seed, steps } = readWholeNumbers('torture', { seed: 1, steps: 5000 });
const outcome = await torture(seed, steps, (step) => {
  if (step % PROGRESS_EVERY === 0) console.log(`Checked after ${step} steps, ${Math.round(process.uptime())} s.`);
});
report(seed, outcome);
