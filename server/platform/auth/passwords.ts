import { hash, verify } from '@node-rs/argon2';
import { z } from 'zod';
import { definePrivate, type PrivateData } from '../store/private-data';

const credential = definePrivate({ type: 'credential', schema: z.object({ hash: z.string() }) });

/** Argon2id with the library's defaults: 19 MiB and two passes. */
export class Passwords {
  private decoy: Promise<string> | undefined;

  constructor(private readonly privateData: PrivateData) {}

  async set(userId: string, password: string): Promise<void> {
    await this.privateData.put(credential, userId, { hash: await hash(password.normalize('NFKC')) });
  }

  /** Takes as long for an unknown user as for a known one, so that the time gives no account away. */
  async matches(userId: string | undefined, password: string): Promise<boolean> {
    const stored = userId === undefined ? undefined : await this.privateData.get(credential, userId);
    const expected = stored?.hash ?? (await (this.decoy ??= hash('no such user')));
    return (await verify(expected, password.normalize('NFKC'))) && stored !== undefined;
  }
}
