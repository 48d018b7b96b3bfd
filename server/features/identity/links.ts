import { accountMails } from '@presshaus/shared/features/identity/mail-labels';
import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { user, type User } from '@presshaus/shared/features/identity/user';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { AppError, isRefusal } from '@presshaus/shared/kernel/errors';
import { newId, newSecret } from '@presshaus/shared/kernel/ids';
import { z } from 'zod';
import { keyOfToken } from '../../platform/auth/sessions';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { linkTo } from '../content/site/head';
import { HIDDEN_LINK, mailIdOf, queueMail } from '../messages/mail-outbox';
import { currentConfig } from '../settings/settings';

const HOUR = 60;

const PURPOSES = {
  signup: { minutes: 48 * HOUR, path: accountPaths.verify },
  handle: { minutes: 48 * HOUR, path: accountPaths.verify },
  invitation: { minutes: 7 * 24 * HOUR, path: accountPaths.resetPassword },
  password: { minutes: HOUR, path: accountPaths.resetPassword },
  second_factor: { minutes: HOUR, path: accountPaths.resetSecondFactor },
} as const;
type Purpose = keyof typeof PURPOSES;

/** Kept under the hash of its token. */
export const oneTimeLink = definePrivate({
  type: 'one_time_link',
  schema: z.object({
    purpose: z.string(),
    /** Where it was sent. */
    email: z.string(),
    /** For a signup, the id that the user will have. */
    user: z.string(),
    /** The user's address and password when it was made. A change of either voids it. */
    stamp: z.string(),
    expires: z.string(),
    payload: z.unknown().optional(),
  }),
});
export type OneTimeLink = z.output<typeof oneTimeLink.schema>;

type Recipient = Pick<User, 'handle' | 'language'> & { id: string };

export async function stampOf({ records, passwords }: Platform, userId: string): Promise<string> {
  return keyOfToken(`${records.model.get(user, userId)?.data.handle ?? ''} ${await passwords.stampOf(userId)}`);
}

export async function makeLink(platform: Platform, purpose: Purpose, to: Recipient, payload?: object): Promise<string> {
  const token = newSecret();
  const { minutes, path } = PURPOSES[purpose];
  await platform.privateData.put(oneTimeLink, keyOfToken(token), {
    ...{ purpose, payload, email: to.handle, user: to.id },
    stamp: await stampOf(platform, to.id),
    expires: addMinutes(platform.clock(), minutes),
  });
  return linkTo(platform, `${path}?token=${token}`, to.language);
}

/** Answers the mail's id. */
export async function mailLink(platform: Platform, purpose: Purpose, to: Recipient, link: string): Promise<string> {
  const step = newId();
  await queueMail(platform, step, { ...letter(platform, purpose, to, HIDDEN_LINK), link });
  return mailIdOf(step);
}

/** The change stands even if there is no sender to tell of it. */
export async function mailOfChange(platform: Platform, to: Recipient): Promise<void> {
  await queueMail(platform, newId(), letter(platform, 'changed', to)).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
}

function letter(
  platform: Platform,
  kind: Purpose | 'changed',
  { id, handle, language }: Recipient,
  link?: string,
): Parameters<typeof queueMail>[2] {
  const { subject, text } = accountMails[kind];
  const parts = [accountMails.greeting[language], text[language], link, currentConfig(platform).shop.info.title];
  return { to: handle, about: id, subject: subject[language], text: parts.filter(Boolean).join('\n\n') };
}

/** A program reads the message, and a page shows the problem. */
const expired = (): AppError =>
  new AppError('invalid', identityLabels.tokenExpired, [{ field: 'token', text: identityLabels.linkExpired }]);

/** Looks without using it up: mail scanners open links. */
export async function readLink(platform: Platform, token: unknown, ...purposes: Purpose[]): Promise<OneTimeLink> {
  const link = typeof token === 'string' ? await platform.privateData.get(oneTimeLink, keyOfToken(token)) : undefined;
  if (!link || !purposes.some((purpose) => purpose === link.purpose) || link.expires <= platform.clock())
    throw expired();
  const isBlocked = platform.records.model.get(user, link.user)?.data.status === 'blocked';
  if (isBlocked || link.stamp !== (await stampOf(platform, link.user))) throw expired();
  return link;
}

/** If the work is refused, the link can be used again. */
export function useLink<Result>(
  platform: Platform,
  token: unknown,
  purposes: Purpose[],
  work: (link: OneTimeLink) => Promise<Result>,
): Promise<Result> {
  const key = keyOfToken(typeof token === 'string' ? token : '');
  return platform.records.pipeline.hold(`link ${key}`, async () => {
    const result = await work(await readLink(platform, token, ...purposes));
    await platform.privateData.remove(oneTimeLink, key);
    return result;
  });
}
