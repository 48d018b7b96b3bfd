import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Settings } from '../settings';
import { errorCode, StartError } from '../start-error';

export interface Listener {
  url: string;
  /** Until this is called, every request gets a 503. */
  serve(handler: RequestListener): void;
  close(): Promise<void>;
}

/** How long requests under way may take to finish when the server stops. */
const CLOSE_GRACE_MS = 3000;

/** Takes the port first, so that a start which cannot succeed fails before it touches any data. */
export async function listen({ port, host }: Settings): Promise<Listener> {
  let handle: RequestListener = (_request, response) => {
    response.writeHead(503, { 'content-type': 'application/json', 'retry-after': '2' });
    response.end(JSON.stringify({ message: 'Presshaus is starting.', code: 'unavailable' }));
  };
  const server = createServer((request, response) => handle(request, response));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartError(advice(errorCode(error), port, host));
  }

  const shownHost = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.replace(/.*:.*/, '[$&]');
  return {
    url: `http://${shownHost}:${(server.address() as AddressInfo).port}`,
    serve: (handler) => (handle = handler),
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      const idle = setInterval(() => server.closeIdleConnections(), 20);
      await once(server.close(), 'close');
      clearTimeout(deadline);
      clearInterval(idle);
    },
  };
}

function advice(code: string | undefined, port: number, host: string): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use; stop the program that has it, or choose another with --port.`;
  if (code === 'EACCES') return `This user may not open port ${port}; choose one above 1023 with --port.`;
  return `This machine cannot listen on ${host} (${code ?? 'unknown cause'}); give --host one of its addresses, such as 127.0.0.1.`;
}
