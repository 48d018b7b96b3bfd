import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/**
 * The network between one browser and the server, as a TCP proxy on loopback. Playwright's own offline mode would
 * leave open streams alive, and cannot lose an answer.
 */
export class Cable {
  /** How many answers `loseAnswers` has dropped. */
  lostAnswers = 0;
  private state: 'plugged' | 'cut' | 'losing' = 'plugged';
  private readonly sockets = new Set<Socket>();
  private readonly proxy = createServer({ noDelay: true }, (socket) => this.carry(socket));

  private constructor(private readonly serverPort: number) {}

  static async to(serverUrl: string): Promise<Cable> {
    const cable = new Cable(Number(new URL(serverUrl).port));
    await once(cable.proxy.listen(0, '127.0.0.1'), 'listening');
    return cable;
  }

  /** The server's address for whoever is at this end. */
  get url(): string {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  /** Destroys the open connections and refuses new ones. */
  cut(): void {
    this.state = 'cut';
    for (const socket of this.sockets) socket.destroy();
  }

  plug(): void {
    this.state = 'plugged';
  }

  /** Requests still reach the server, but each connection breaks at the first byte that the server sends on it. */
  loseAnswers(): void {
    this.state = 'losing';
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.proxy.close(), 'close');
  }

  private carry(browser: Socket): void {
    this.track(browser);
    if (this.state === 'cut') return void browser.resetAndDestroy();

    const server = this.track(connect({ port: this.serverPort, host: '127.0.0.1', noDelay: true }));
    browser.pipe(server);
    browser.on('close', () => server.destroy());
    server.on('close', () => browser.end());
    server.on('data', (chunk: Uint8Array) => {
      if (this.state !== 'losing') return void browser.write(chunk);
      this.lostAnswers += 1;
      browser.destroy();
      server.destroy();
    });
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }
}
