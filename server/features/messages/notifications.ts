import { isStaff } from '@presshaus/shared/kernel/actor';
import { instant } from '@presshaus/shared/kernel/fields';
import { validate } from '@presshaus/shared/kernel/validation';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { callerOf } from '../requests';
import { installPush } from './push';

/** Up to when a user has read their notifications. The latest of all their devices counts, so there is no conflict. */
const readMark = definePrivate({ type: 'notifications_read', schema: z.object({ until: instant }) });

export function installNotifications(platform: Platform): void {
  installPush(platform);
  platform.routes.api.put('/v0/notifications/read', async (request, response) => {
    const actor = callerOf(request, isStaff);
    const given = validate(readMark.schema, fieldsOf(request));
    response.json(
      await platform.privateData.update(readMark, actor.id, (stored) =>
        stored && stored.until >= given.until ? stored : given,
      ),
    );
  });
}
