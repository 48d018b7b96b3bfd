#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { AppError } from '@presshaus/shared/kernel/errors';
import { program } from 'commander';
import { version } from '../package.json';
import { startServer, type RunningServer } from './app';
import { BACK_OFFICE_PATH } from './platform/http/back-office';
import { readSettings, type ServeOptions } from './platform/settings';
import { StartError } from './platform/start-error';

/** This file is built to `dist/server/cli.js`, beside the two front ends. */
const distDir = fileURLToPath(new URL('..', import.meta.url));

function greeting({ url, firstAdmin }: RunningServer): string {
  const lines = ['Presshaus is running.', `  Shop:         ${url}/shop`, `  Back office:  ${url}${BACK_OFFICE_PATH}`];
  if (firstAdmin) lines.push(`  Admin:        ${firstAdmin.handle}`);
  if (firstAdmin?.password) lines.push(`  Password:     ${firstAdmin.password}  (shown only this once)`);
  return lines.join('\n');
}

async function serve(options: ServeOptions): Promise<void> {
  const server = await startServer(readSettings(options, process.env, distDir));
  console.log(greeting(server));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void server.stop().then(() => process.exit()));
  }
}

program.name('presshaus').description('Shop and back office for a small winery').version(version);

program
  .command('serve')
  .description('serve the shop, the back office and the API')
  .option('--port <number>', 'the port to listen on', '3000')
  .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
  .option('--data <folder>', 'where files and the embedded database are kept', 'data')
  .option('--demo', 'fill an empty database with an invented winery')
  .action(serve);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof StartError || error instanceof AppError ? error.message : error);
  process.exit(1);
}
