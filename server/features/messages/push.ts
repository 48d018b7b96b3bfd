import { currentActor } from '@presshaus/shared/features/identity/access-rules';
import {
  isMeantFor,
  notificationLabels,
  staffNotification,
  type StaffNotification,
} from '@presshaus/shared/features/messages/notification';
import { isStaff } from '@presshaus/shared/kernel/actor';
import { conflict } from '@presshaus/shared/kernel/errors';
import { language } from '@presshaus/shared/kernel/fields';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { saying, validate } from '@presshaus/shared/kernel/validation';
import type { Request } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { callerOf } from '../requests';
import { currentConfig } from '../settings/settings';

const KEYS = 'push keys';
const TIMEOUT_MS = 5000;
const TTL_SECONDS = 24 * 3600;
/** The browser names the address that we call, so only the push services' own are taken. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|[\w.-]+\.(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))$/;

function isPushService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === 'https:' && url.username === '' && PUSH_HOSTS.test(url.host);
}

const browserPart = z.object({
  endpoint: z.string().max(2000).refine(isPushService, saying(notificationLabels.unknownService)),
  keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
  language: language.default('de'),
});

/** Kept under its session's key, and ends with that session. */
const subscription = definePrivate({ type: 'push_subscription', schema: browserPart });

const keyPair = z.object({ publicKey: z.string(), privateKey: z.string() });

/** Made once: every subscription is tied to them. */
function keysOf({ records, secrets }: Platform): Promise<z.output<typeof keyPair>> {
  return records.pipeline.hold(KEYS, async () => {
    if (!secrets.get(KEYS)) await secrets.set(KEYS, JSON.stringify((await import('web-push')).generateVAPIDKeys()));
    return keyPair.parse(JSON.parse(secrets.get(KEYS) ?? ''));
  });
}

async function deliver(platform: Platform, session: string, id: string): Promise<void> {
  const { privateData, records, settings } = platform;
  const [target, notification] = [
    await privateData.get(subscription, session),
    records.model.get(staffNotification, id),
  ];
  if (!target || !notification || !platform.sessions.find(session)) return;
  const { generateRequestDetails } = await import('web-push');
  const { title, email } = currentConfig(platform).shop.info;
  const payload = { title: title || 'Presshaus', body: notification.data.text[target.language].slice(0, 500), tag: id };
  const vapidDetails = { subject: `mailto:${email || 'push@example.com'}`, ...(await keysOf(platform)) };
  const { headers, body } = generateRequestDetails(target, JSON.stringify(payload), { vapidDetails, TTL: TTL_SECONDS });

  const { origin, pathname, search } = new URL(target.endpoint);
  const { status } = await fetch((settings.pushUrl?.origin ?? origin) + pathname + search, {
    ...{ method: 'POST', headers, body: new Uint8Array(body) },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (status === 404 || status === 410) await privateData.remove(subscription, session);
  else if (status === 429 || status >= 500) throw new Error(`The push service answered ${status}`);
  else if (status >= 300) throw conflict(notificationLabels.refused(status));
}

export function installPush(platform: Platform): void {
  const { routes, records, privateData, sessions, registry, jobs, openSteps } = platform;
  // A repeat has the same tag, and so replaces the first on the screen.
  const queue = jobs.define<[session: string, id: string]>({
    name: 'push.send',
    run: ([session, id]) => deliver(platform, session, id),
  });

  async function spread(id: string, data: StaffNotification): Promise<void> {
    const about = registry.entity(data.about.type);
    for await (const { id: key } of privateData.scan(subscription)) {
      const actor = currentActor(records.model, sessions.find(key)?.user ?? '');
      if (!actor) await privateData.remove(subscription, key);
      else if (about && mayReadAll(actor, about) && isMeantFor(actor, data))
        await queue(derivedId('push', hashText(key + id)), [key, id]);
    }
  }
  let isRunning = false;
  openSteps.push(() => Promise.resolve(void (isRunning = true)));
  records.model.watch(staffNotification, (row, previous) => {
    if (row && !previous && isRunning) void jobs.track('push', () => spread(row.id, row.data));
  });

  const sessionOf = (request: Request): string => {
    callerOf(request, isStaff);
    return sessionKeyOf(request) ?? '';
  };
  routes.api
    .get('/v0/push', async (request, response) => {
      sessionOf(request);
      response.json({ publicKey: (await keysOf(platform)).publicKey });
    })
    .put('/v0/push', async (request, response) => {
      await privateData.put(subscription, sessionOf(request), validate(browserPart, fieldsOf(request)));
      response.json({});
    })
    .delete('/v0/push', async (request, response) => {
      await privateData.remove(subscription, sessionOf(request));
      response.json({});
    });
}
