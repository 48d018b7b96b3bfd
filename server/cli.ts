#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { AppError } from '@presshaus/shared/kernel/errors';
import { program } from 'commander';
import { version } from '../package.json';
import { startServer, type RunningServer } from './app';
import { dataOption } from './data-option';
import { addBackupCommands } from './features/backup/backup-cli';
import { addVerifyCommand } from './features/books/verify-cli';
import { resetPassword } from './features/identity/reset-password';
import { setupLink } from './features/settings/setup';
import { Follower } from './follower/follower';
import { addPromoteCommand } from './follower/promote';
import { addImportCommand } from './features/imports/import-cli';
import { addDoctorCommand } from './operating/doctor/doctor-cli';
import { createLog } from './platform/log';
import { keepHeapSmall } from './platform/memory';
import { readSettings, readStoreSettings, type ServeOptions, type Settings } from './platform/settings';
import { logCrashes, stopOnSignals } from './platform/signals';
import { StartError } from './platform/start-error';
import { openExistingStore } from './platform/store/store';

/** This file is built to `dist/server/cli.js`, beside the two front ends. */
const distDir = fileURLToPath(new URL('..', import.meta.url));

const passwordLine = (password: string): string => `  Password:     ${password}  (shown only this once)`;

function greeting(server: RunningServer): string {
  const { url, firstAdmin, platform } = server;
  const { backOfficePath, follow } = platform.settings;
  const lines = ['Presshaus is running.', `  Shop:         ${url}/shop`, `  Back office:  ${url}${backOfficePath}`];
  if (server instanceof Follower) return [...lines, `  Follows:      ${follow?.origin ?? ''}`].join('\n');
  if (follow) lines.push('  This data folder is the primary’s, so --follow has no effect.');
  if (firstAdmin) lines.push(`  Admin:        ${firstAdmin.handle}`);
  if (firstAdmin?.password) lines.push(passwordLine(firstAdmin.password));
  const setup = setupLink(platform);
  if (setup) lines.push(`  Set it up:    ${setup}  (works once)`);
  else if (!firstAdmin) lines.push('  Password lost? Stop the server, and run: npx presshaus admin reset-password');
  return lines.join('\n');
}

function fail(error: unknown): never {
  console.error(error instanceof StartError || error instanceof AppError ? error.message : error);
  process.exit(1);
}

function start(settings: Settings): Promise<RunningServer> {
  const events = { onFatal: fail, onPromoted: (server: RunningServer) => console.log(greeting(server)) };
  return settings.follow ? Follower.start(settings, settings.follow, events) : startServer(settings, events);
}

async function serve(options: ServeOptions): Promise<void> {
  keepHeapSmall();
  const settings = readSettings(options, process.env, distDir);
  const starting = start(settings);
  stopOnSignals(starting, createLog(settings), settings.stopSeconds * 1000);
  const server = await starting;
  logCrashes(server.platform.log);
  server.platform.log.info({ version, url: server.url }, 'The server is running');
  console.log(greeting(server));
}

async function giveNewPassword(email: string | undefined, options: { data: string }): Promise<void> {
  const store = await openExistingStore(readStoreSettings(options, process.env));
  try {
    const { handle, password } = await resetPassword(store, email);
    console.log(
      `${handle} is logged out everywhere, and has a new password and no second factor.\n${passwordLine(password)}`,
    );
  } finally {
    await store.close();
  }
}

program.name('presshaus').description('Shop and back office for a small winery').version(version);
program.configureOutput({
  outputError: (message, write) => write(`${message.trim().replaceAll('\n', ' ')}; see --help.\n`),
});

program
  .command('serve')
  .description('serve the shop, the back office and the API')
  .option('--port <number>', 'the port to listen on', '3000')
  .option('--host <address>', 'the address to listen on; 0.0.0.0 for all', '127.0.0.1')
  .option('--tls-cert <file>', 'serve HTTPS with this certificate, followed by its chain')
  .option('--tls-key <file>', 'the private key of that certificate')
  .addOption(dataOption)
  .option('--demo', 'fill an empty database with an invented winery')
  .option('--follow <url>', 'serve public reads, and pass all else on to the primary at this address')
  .action(serve);

addImportCommand(program);
addPromoteCommand(program);
addBackupCommands(program, distDir);
addVerifyCommand(program, distDir);
addDoctorCommand(program, distDir);

program
  .command('admin')
  .description('look after an installation')
  .command('reset-password')
  .description(
    'give a user a new password, drop their second factor and end their sessions; on the embedded database, stop the server first',
  )
  .argument('[email]', 'the user; by default the only admin')
  .addOption(dataOption)
  .action(giveNewPassword);

// No `await` here: a part that is loaded later imports this file, and would wait for it for ever.
program.parseAsync().catch(fail);
