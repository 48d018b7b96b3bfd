import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOME, installIfNeeded, startNode } from './couchdb-node.mjs';
import { freePort } from './free-port.mjs';

const JOIN_TIMEOUT_MS = 60_000;

const secret = () => randomBytes(12).toString('hex');

/** A throwaway cluster of three nodes on the loopback address. Nodes are named by their place, from 0. */
export class Cluster {
  /** @type {(import('./couchdb-node.mjs').CouchNode | undefined)[]} */
  #running = [];
  #folder = mkdtempSync(join(tmpdir(), 'presshaus-cluster-'));
  #shared;
  #ports;
  #epmd;

  /**
   * @param {number} epmdPort
   * @param {number[]} ports
   */
  constructor(epmdPort, ports) {
    this.#shared = { password: secret(), uuid: secret(), cookie: secret(), epmdPort };
    this.#ports = ports;
    // Erlang's nodes find each other through it. Left to themselves, they would start one that stays for ever.
    const runtime = readdirSync(join(HOME, 'lib', 'couchdb')).find((name) => name.startsWith('erts-')) ?? '';
    const args = ['-address', '127.0.0.1', '-port', String(epmdPort)];
    this.#epmd = spawn(join(HOME, 'lib', 'couchdb', runtime, 'bin', 'epmd'), args, { stdio: 'ignore' });
  }

  /** @returns {Promise<Cluster>} */
  static async start() {
    await installIfNeeded();
    const [epmdPort = 0, ...ports] = await Promise.all(Array.from({ length: 4 }, freePort));
    const cluster = new Cluster(epmdPort, ports);
    const launches = ports.map((_port, place) => cluster.#launch(place));
    // After the nodes' own, so that they are ended first.
    process.on('exit', () => cluster.#clear());
    await Promise.all(launches);
    for (const place of [1, 2]) await cluster.call(0, 'PUT', `/_node/_local/_nodes/${cluster.nameOf(place)}`, {});
    await cluster.#joined();
    return cluster;
  }

  /**
   * With the admin's login.
   * @param {number} place
   * @returns {URL}
   */
  urlOf(place) {
    return new URL(`http://admin:${this.#shared.password}@127.0.0.1:${this.#ports[place]}`);
  }

  /**
   * @param {number} place
   * @returns {string}
   */
  nameOf(place) {
    return `node${place}@127.0.0.1`;
  }

  /**
   * Answers the body of a call that must succeed.
   * @param {number} place
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<unknown>}
   */
  async call(place, method, path, body) {
    const { origin, username, password } = this.urlOf(place);
    const headers = { authorization: `Basic ${btoa(`${username}:${password}`)}`, 'content-type': 'application/json' };
    const answer = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`${method} ${path}: ${answer.status} ${await answer.text()}`);
    return answer.json();
  }

  /**
   * Without warning. Its data stays.
   * @param {number} place
   * @returns {Promise<void>}
   */
  async kill(place) {
    await this.#running[place]?.stop('SIGKILL');
    this.#running[place] = undefined;
  }

  /**
   * @param {...number} places
   * @returns {Promise<void>}
   */
  async revive(...places) {
    await Promise.all(places.map((place) => this.#launch(place)));
    await this.#joined();
  }

  /** @returns {Promise<void>} */
  async dispose() {
    await Promise.all(this.#ports.map((_port, place) => this.kill(place)));
    this.#clear();
  }

  /** @returns {void} */
  #clear() {
    this.#epmd.kill('SIGKILL');
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /**
   * @param {number} place
   * @returns {Promise<void>}
   */
  async #launch(place) {
    const member = { ...this.#shared, name: this.nameOf(place) };
    this.#running[place] = await startNode(join(this.#folder, String(place)), this.#ports[place] ?? 0, member);
  }

  /** @returns {Promise<void>} */
  async #joined() {
    const places = this.#running.flatMap((node, place) => (node ? [place] : []));
    const seesAll = async (/** @type {number} */ place) => {
      const seen = /** @type {Record<string, string[]>} */ (await this.call(place, 'GET', '/_membership'));
      return seen.all_nodes?.length === places.length && seen.cluster_nodes?.length === this.#ports.length;
    };
    for (const deadline = Date.now() + JOIN_TIMEOUT_MS; Date.now() < deadline; await sleep(100)) {
      if ((await Promise.all(places.map(seesAll))).every(Boolean)) return;
    }
    throw new Error('The nodes of the cluster did not find each other.');
  }
}
