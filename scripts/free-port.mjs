import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Systems hand out ports from 32768 upwards, to whoever listens on port 0 or connects. One of those could go to
// another program between being chosen and being used, or while its server restarts.
const [FIRST, END] = [20_000, 32_768];
const TRIES = 100;

/**
 * Rejects if something listens on this loopback port.
 * @param {number} port
 * @returns {Promise<number>}
 */
export async function checkPort(port) {
  const probe = createServer().listen(port, '127.0.0.1');
  await once(probe, 'listening');
  await once(probe.close(), 'close');
  return port;
}

/**
 * Keeps a free port from every other caller until this process ends. The lock is the UDP port of the same number,
 * which leaves the TCP one open.
 * @param {number} port
 * @returns {Promise<boolean>}
 */
export async function reservePort(port) {
  const lock = createSocket('udp4').unref();
  try {
    await once(lock.bind(port, '127.0.0.1'), 'listening');
    await checkPort(port);
    return true;
  } catch {
    lock.close();
    return false;
  }
}

/**
 * A loopback port on which nothing listens, and which stays free for this process.
 * @returns {Promise<number>}
 */
export async function freePort() {
  for (let tries = 0; tries < TRIES; tries++) {
    const port = randomInt(FIRST, END);
    if (await reservePort(port)) return port;
  }
  throw new Error(`No port of 127.0.0.1 from ${FIRST} to ${END - 1} could be opened.`);
}
