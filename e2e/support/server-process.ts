import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/free-port.mjs';
import { ApiClient } from '../../server/testing/api-client';
import { ADMIN, SHOP } from '../../server/testing/fixtures';

export const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

export interface ServerOptions {
  /** Start with the demo winery. Without it, the shop is set up and has no products. */
  demo?: boolean;
  /** Leave the data folder in place at the end. */
  keepData?: boolean;
  /** A copy of the built program to run, for a test that changes its files. */
  cli?: string;
  /** The address of the primary, for a follower. Give it the primary's `COUCHDB_URL`. */
  follow?: string;
  /** Laid over the test settings; undefined unsets one. */
  env?: NodeJS.ProcessEnv;
}

/** Settings for an empty database, on CouchDB if `TEST_COUCHDB` names a server. The developer's own stay out. */
export function testEnvironment(): NodeJS.ProcessEnv {
  const { PATH, HOME, SystemRoot, TEST_COUCHDB } = process.env;
  return {
    PATH,
    HOME,
    SystemRoot,
    PRESSHAUS_ADMIN_EMAIL: ADMIN.handle,
    PRESSHAUS_ADMIN_PASSWORD: ADMIN.password,
    PRESSHAUS_RATE_LIMIT: 'off',
    VIES_URL: 'off',
    COUCHDB_URL: TEST_COUCHDB && `${TEST_COUCHDB}/test-${randomUUID()}`,
  };
}

/** The built CLI as a child process. It keeps its port and its data over restarts. */
export class ServerProcess {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'presshaus-e2e-'));
  readonly env: NodeJS.ProcessEnv;
  /** Logged in, unless `env` unsets the admin's password. It passes through no cable. */
  readonly admin = this.guest();
  /** All that the server has printed. */
  output = '';
  private child: ChildProcess | undefined;

  private constructor(
    readonly port: number,
    private readonly options: ServerOptions,
  ) {
    this.env = { ...testEnvironment(), ...options.env };
  }

  static async start(options: ServerOptions = {}): Promise<ServerProcess> {
    if (!existsSync(CLI)) throw new Error('The server is not built; run `npm run build` first.');
    const server = new ServerProcess(await freePort(), options);
    try {
      await server.launch();
      await server.prepare();
      return server;
    } catch (error) {
      await server.dispose();
      throw error;
    }
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get exitCode(): number | null | undefined {
    return this.child?.exitCode;
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  guest(): ApiClient {
    return new ApiClient(() => this.url);
  }

  /** Starts it after `stop`, and resolves when it is ready. */
  launch(): Promise<void> {
    const args = ['serve', '--port', String(this.port), '--data', this.dataDir];
    if (this.options.demo) args.push('--demo');
    if (this.options.follow) args.push('--follow', this.options.follow);
    const child = (this.child = spawn(process.execPath, [this.options.cli ?? CLI, ...args], { env: this.env }));
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const collect = (chunk: Buffer): void => {
        this.output += chunk.toString();
        if (this.output.includes('Presshaus is running.', from)) resolve();
      };
      child.stdout.on('data', collect);
      child.stderr.on('data', collect);
      child.on('close', () => reject(new Error(`The server did not start:\n${this.output.slice(from)}`)));
    });
  }

  /** `SIGKILL` is a crash. The data stays. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, 'close');
  }

  async restart(signal?: 'SIGTERM' | 'SIGKILL'): Promise<void> {
    await this.stop(signal);
    await this.launch();
  }

  async dispose(): Promise<void> {
    await this.stop('SIGKILL');
    if (!this.options.keepData) rmSync(this.dataDir, { recursive: true, force: true });
  }

  private async prepare(): Promise<void> {
    const { PRESSHAUS_ADMIN_EMAIL: handle, PRESSHAUS_ADMIN_PASSWORD: password } = this.env;
    if (!password) return;
    await this.admin.post('auth/login', { handle, password });
    if (!this.options.demo && !this.options.follow) await this.admin.put('config/', { shop: SHOP });
  }
}
