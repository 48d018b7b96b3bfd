import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A loopback port on which nothing listens right now. If one is wanted and is taken, it rejects.
 * @param {number} [wanted]
 * @returns {Promise<number>}
 */
export async function freePort(wanted = 0) {
  const probe = createServer().listen(wanted, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
