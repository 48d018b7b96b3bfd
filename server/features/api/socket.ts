import { SOCKET_PATH } from '@presshaus/shared/features/api/api-token';
import { apiLabels } from '@presshaus/shared/features/api/labels';
import { isStaff, isToken, type Actor } from '@presshaus/shared/kernel/actor';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { WebSocket, WebSocketServer } from 'ws';
import { refuseForeignOrigin } from '../../platform/http/protection';
import { isUpgrade } from '../../platform/http/upgrades';
import { sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import type { Listed } from '../../platform/records/read-model';
import { actorOfSession } from '../identity/identity';
import { editLocksOf } from '../offline/edit-locks';
import { callerOf } from '../requests';
import { locksFor, presentLock } from './adapters/office-calls';
import { underApi } from './adapters/requests';
import { apiTokensOf } from './tokens';

const CHECK_MS = 1000;
const PING_MS = 30_000;
const MAX_SOCKETS_EACH = 20;
const MAX_UNSENT_BYTES = 8_000_000;
const CLOSE_CODES = { stopping: 1001, failed: 1011, loggedOut: 4401 };

const mayListen = (actor: Actor): boolean => isStaff(actor) || isToken(actor);

interface Listener {
  socket: WebSocket;
  /** Of its session or token. */
  key: string;
  hasAnswered: boolean;
}

interface Change {
  entity: AnyEntity;
  event: 'created' | 'updated' | 'removed';
  row: Listed<unknown>;
}

/** Tells each listener of the changes that they may read, by the rights that they have at that moment. */
class Announcer {
  readonly listeners = new Set<Listener>();
  private readonly waiting = new Map<string, Change>();
  private isSending = false;

  constructor(private readonly platform: Platform) {
    const { registry, records, stopping } = platform;
    for (const entity of registry.entities) {
      records.model.watch(entity, (next, previous) => {
        const row = next ?? previous;
        if (!row || this.listeners.size === 0) return;
        const isNew = !previous || this.waiting.get(row.id)?.event === 'created';
        this.waiting.set(row.id, { entity, row, event: !next ? 'removed' : isNew ? 'created' : 'updated' });
        if (!this.isSending) void this.sendWaiting();
      });
    }
    this.followLocks();

    const timers = [
      setInterval(() => this.listeners.forEach((listener) => this.actorOf(listener)), CHECK_MS),
      setInterval(() => this.listeners.forEach(ping), PING_MS),
    ];
    stopping.subscribe(() => {
      timers.forEach(clearInterval);
      for (const listener of this.listeners) this.end(listener, CLOSE_CODES.stopping);
    });
  }

  add(socket: WebSocket, key: string): void {
    const listener = { socket, key, hasAnswered: true };
    this.listeners.add(listener);
    socket
      .on('pong', () => (listener.hasAnswered = true))
      .on('error', () => socket.terminate())
      .on('close', () => this.listeners.delete(listener));
    const actor = this.actorOf(listener);
    if (!actor) return;
    const data = { auth: { _id: actor.id, name: actor.name }, filelocks: locksFor(this.platform, actor) };
    send(listener, { event: 'connected', data });
  }

  /** Ends the connection of someone who is no longer let in. */
  private actorOf(listener: Listener): Actor | undefined {
    const actor = apiTokensOf(this.platform).actorOf(listener.key) ?? actorOfSession(this.platform, listener.key);
    if (actor && mayListen(actor)) return actor;
    this.end(listener, CLOSE_CODES.loggedOut);
    return undefined;
  }

  /** It does not wait for the other side's goodbye, which may never come. */
  private end(listener: Listener, code: number): void {
    this.listeners.delete(listener);
    listener.socket.close(code);
    setTimeout(() => listener.socket.terminate(), 100).unref();
  }

  private readersOf(type: string): [Listener, Actor][] {
    const entity = this.platform.registry.entity(type);
    return [...this.listeners].flatMap((listener): [Listener, Actor][] => {
      const actor = this.actorOf(listener);
      return actor && entity && mayReadAll(actor, entity) ? [[listener, actor]] : [];
    });
  }

  private async sendWaiting(): Promise<void> {
    this.isSending = true;
    try {
      for (const [id, change] of this.waiting) {
        this.waiting.delete(id);
        // Lets derived figures such as stock follow the write, and the sockets drain during a large import.
        await new Promise(setImmediate);
        await this.announce(change);
      }
    } catch (error) {
      this.platform.log.error({ err: error }, 'A change could not be announced');
      // A listener must be able to tell that it has missed something.
      this.waiting.clear();
      for (const listener of this.listeners) this.end(listener, CLOSE_CODES.failed);
    }
    this.isSending = false;
  }

  private async announce({ entity, event, row }: Change): Promise<void> {
    const { records, collections } = this.platform;
    const readers = (): Listener[] =>
      this.readersOf(row.channel).flatMap(([listener, actor]) => (mayReadAll(actor, entity) ? listener : []));
    if (readers().length === 0) return;
    let data: object = { docs: [{ _id: row.id }] };
    if (event !== 'removed') {
      const whole = await records.get(entity, row.id);
      if (!whole) return;
      data = { doc: collections.present(entity, whole), auth: { _id: whole.updated.by, name: whole.updated.name } };
    }
    for (const listener of readers()) send(listener, { event, data: { col: entity.type, ...data } });
  }

  private followLocks(): void {
    const locks = editLocksOf(this.platform);
    let known = locks.all();
    const compare = (): void => {
      const [before, now] = [known, locks.all()];
      known = now;
      const lacking = (these: typeof now, those: typeof now): typeof now =>
        these.filter(({ record, tab }) => !those.some((other) => other.record === record && other.tab === tab));
      const changes = { 'remove::filelock': lacking(before, now), 'update::filelock': lacking(now, before) };
      for (const [event, changed] of Object.entries(changes)) {
        for (const lock of changed) {
          for (const [listener, actor] of this.readersOf(lock.type))
            send(listener, { event, data: { filelock: presentLock(lock), filelocks: locksFor(this.platform, actor) } });
        }
      }
    };
    locks.changed.subscribe(() => queueMicrotask(compare));
  }
}

function send({ socket }: Listener, message: object): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

function ping(listener: Listener): void {
  if (listener.hasAnswered) listener.socket.ping();
  else listener.socket.terminate();
  listener.hasAnswered = false;
}

export function installSocket(platform: Platform): void {
  let announcer: Announcer | undefined;
  let server: WebSocketServer | undefined;
  let isStopping = false;
  platform.stopping.subscribe(() => (isStopping = true));

  platform.routes.api.get(underApi(SOCKET_PATH), async (request, response) => {
    const [actor, key = ''] = [callerOf(request, mayListen), sessionKeyOf(request)];
    refuseForeignOrigin(request);
    if (!isUpgrade(request)) throw new AppError('invalid', apiLabels.socketOnly);
    const { WebSocketServer } = await import('ws');
    if (isStopping) return void request.socket.destroy();

    server ??= new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 1024 });
    announcer ??= new Announcer(platform);
    if ([...announcer.listeners].filter((each) => each.key === key).length >= MAX_SOCKETS_EACH)
      throw new AppError('too_many', errorLabels.tooMany);

    response.detachSocket(request.socket);
    server.handleUpgrade(request, request.socket, Buffer.alloc(0), (socket) => {
      announcer?.add(socket, key);
      socket.on('close', () => editLocksOf(platform).releaseTab(actor, request.query.localSessionId));
    });
  });
}
