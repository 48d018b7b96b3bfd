import { readWholeNumbers, report } from '../command-line';
import { kills } from './kills';

const options = readWholeNumbers('torture:kills', { seed: 1, kills: 200 });
const outcome = await kills(options.seed, options.kills, (done) =>
  console.log(`Checked after ${done} kills, ${Math.round(process.uptime())} s.`),
);
report(options.seed, outcome);
