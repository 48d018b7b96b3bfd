import { randomBytes } from 'node:crypto';
import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { actorFor, password, setAccess, user, userData, type User } from '@presshaus/shared/features/identity/user';
import { isAdmin, SERVER, type Actor } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError, conflict } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { sameJson } from '@presshaus/shared/kernel/json';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Platform } from '../../platform/platform';
import { StartError } from '../../platform/start-error';

const newAccount = userData.extend({ password });

/** Unique handles and "one admin remains" are rules over all users, so changes to users take turns. */
const ALL_USERS = 'users';

export interface FirstAdmin {
  handle: string;
  /** Only if it was generated. */
  password?: string;
}

export function createAccount({ records, passwords }: Platform, actor: Actor, input: unknown): Promise<Row<User>> {
  const { password: chosen, ...data } = validate(newAccount, input);
  return records.pipeline.hold(ALL_USERS, async () => {
    if (records.model.find(user, 'handle', data.handle).length > 0) {
      throw new AppError('conflict', identityLabels.handleTaken, [
        { field: 'handle', text: identityLabels.handleTaken },
      ]);
    }
    const id = newId();
    // The user is the commit point: a password without one is never looked at.
    await passwords.set(id, chosen);
    return records.step(actor).create(user, data, id);
  });
}

/** Gives a database without users its first admin. */
export async function ensureFirstAdmin(platform: Platform): Promise<FirstAdmin | undefined> {
  if (platform.records.model.all(user).length > 0) return undefined;
  const { adminEmail: handle = 'admin@example.com', adminPassword } = platform.settings;
  if (adminPassword !== undefined && !password.safeParse(adminPassword).success) {
    throw new StartError(
      'PRESSHAUS_ADMIN_PASSWORD must have 10 to 200 characters; lengthen it, or unset it to have one generated.',
    );
  }
  const chosen = adminPassword ?? generatePassword();
  await createAccount(platform, SERVER, { handle, name: 'Admin', password: chosen, roles: ['admin'] });
  return adminPassword === undefined ? { handle, password: chosen } : { handle };
}

export function generatePassword(): string {
  return randomBytes(10)
    .toString('hex')
    .replace(/.{5}(?=.)/g, '$&-');
}

export function handleAccessChanges({ records, commands }: Platform): void {
  commands.handle(setAccess, {
    isDone(id, access) {
      const stored = records.model.get(user, id)?.data;
      return sameJson(stored, { ...stored, ...access });
    },
    run: ({ actor, subject, input }) =>
      records.pipeline.hold(ALL_USERS, async () => {
        const after = records.model.all(user).map((row) => ({ ...actorFor(row), ...(row.id === subject.id && input) }));
        if (!after.some(isAdmin)) throw conflict(identityLabels.lastAdmin);
        await records.step(actor).update(user, subject.id, (data) => ({ ...data, ...input }));
      }),
  });
}
