import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { checkPort, freePort, reservePort } from './free-port.mjs';

async function listenOn(port) {
  const server = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

test('a free port is none that the system hands out by itself', async () => {
  const ports = await Promise.all(Array.from({ length: 20 }, () => freePort()));
  expect(new Set(ports).size).toBe(20);
  expect(Math.max(...ports)).toBeLessThan(32_768);
});

test('a free port is kept from other processes, and open to this one', async () => {
  const port = await freePort();
  const module = JSON.stringify(new URL('free-port.mjs', import.meta.url));
  const script = `console.log(await (await import(${module})).reservePort(${port}))`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script]).toString().trim()).toBe('false');
  expect(await listenOn(port)).toBe(port);
});

test('a port in use is refused', async () => {
  const port = await listenOn(0);
  expect(await reservePort(port)).toBe(false);
  await expect(checkPort(port)).rejects.toThrow(/EADDRINUSE/);
});
