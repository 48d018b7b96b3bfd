import { createHash } from 'node:crypto';
import { addMinutes, type Clock } from '@presshaus/shared/kernel/dates';
import { newSecret } from '@presshaus/shared/kernel/ids';
import { z } from 'zod';
import { definePrivate, type PrivateData } from '../store/private-data';

const session = definePrivate({
  type: 'session',
  schema: z.object({ user: z.string(), expires: z.string(), device: z.string().optional() }),
});
export type Session = z.output<typeof session.schema>;

const DAY_MINUTES = 24 * 60;
/** A session ends after this many days without use. */
export const SESSION_DAYS = 30;

/** Only the hash of a token is stored, so that a copy of the database lets nobody in. */
export function keyOfToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export class Sessions {
  private readonly byKey = new Map<string, Session>();

  private constructor(
    private readonly privateData: PrivateData,
    private readonly clock: Clock,
  ) {}

  static async load(privateData: PrivateData, clock: Clock): Promise<Sessions> {
    const sessions = new Sessions(privateData, clock);
    for await (const { id, data } of privateData.scan(session)) sessions.byKey.set(id, data);
    return sessions;
  }

  /** Answers the new token. */
  async begin(user: string): Promise<string> {
    const token = newSecret();
    const key = keyOfToken(token);
    this.byKey.set(key, await this.privateData.put(session, key, { user, expires: this.inDays(SESSION_DAYS) }));
    return token;
  }

  find(key: string): Session | undefined {
    const found = this.byKey.get(key);
    return found && found.expires > this.clock() ? found : undefined;
  }

  /** Extends a session that is in use, at most once a day. Answers whether it did. */
  async renew(key: string): Promise<boolean> {
    const expires = this.find(key)?.expires;
    if (expires === undefined || expires > this.inDays(SESSION_DAYS - 1)) return false;
    await this.change(key, { expires: this.inDays(SESSION_DAYS) });
    return true;
  }

  /** Revoking the device then ends this session too. */
  async bindToDevice(key: string, device: string): Promise<void> {
    if (this.find(key)?.device !== device) await this.change(key, { device });
  }

  async end(key: string): Promise<void> {
    if (!this.byKey.has(key)) return;
    await this.privateData.remove(session, key);
    this.byKey.delete(key);
  }

  async endWhere(matches: (session: Session) => boolean): Promise<void> {
    for (const [key, data] of [...this.byKey]) {
      if (matches(data)) await this.end(key);
    }
  }

  endExpired(): Promise<void> {
    const now = this.clock();
    return this.endWhere(({ expires }) => expires <= now);
  }

  /** Drops the sessions that another process has ended, such as `presshaus admin reset-password` on CouchDB. */
  async forgetEnded(): Promise<void> {
    const ended = new Set(this.byKey.keys());
    for await (const { id } of this.privateData.scan(session)) ended.delete(id);
    for (const key of ended) this.byKey.delete(key);
  }

  private async change(key: string, changes: Partial<Session>): Promise<void> {
    const next = await this.privateData.update(session, key, (stored) => stored && { ...stored, ...changes });
    if (next && this.byKey.has(key)) this.byKey.set(key, next);
  }

  private inDays(days: number): string {
    return addMinutes(this.clock(), days * DAY_MINUTES);
  }
}
