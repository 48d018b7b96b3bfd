import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { ORDER_SETTINGS_ID, orderSettings } from '@presshaus/shared/features/sales/orders/order-settings';
import { config, CONFIG_ID } from '@presshaus/shared/features/settings/config';
import { withStarterGroups } from '@presshaus/shared/features/settings/starter-groups';
import { isAdmin, SERVER } from '@presshaus/shared/kernel/actor';
import { AppError } from '@presshaus/shared/kernel/errors';
import { email, requiredText } from '@presshaus/shared/kernel/fields';
import { newSecret } from '@presshaus/shared/kernel/ids';
import { requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { z } from 'zod';
import { keyOfToken } from '../../platform/auth/sessions';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { createAccount, hasAdmin } from '../identity/accounts';
import { answerLogin } from '../identity/auth-routes';
import { admit } from '../identity/log-in';
import { strongPassword } from '../identity/password-strength';

const firstAdmin = z.object({ name: requiredText, handle: email });

/** It lives in memory, so each start has another, and only whoever sees the server's output has it. */
const tokenOf = perPlatform(() => newSecret());

/** The link to the wizard, while there is no admin. */
export function setupLink(platform: Platform): string | undefined {
  // Browsers do not send what follows the #, so no proxy can log it.
  return !hasAdmin(platform)
    ? `${platform.url}${platform.settings.backOfficePath}/setup#${tokenOf(platform)}`
    : undefined;
}

export function installSetup(platform: Platform): void {
  platform.routes.api
    .post('/v0/setup', async (request, response) => {
      const fields = fieldsOf(request);
      const account = await platform.records.pipeline.hold('setup', async () => {
        const isOurs = typeof fields.token === 'string' && keyOfToken(fields.token) === keyOfToken(tokenOf(platform));
        if (!isOurs || hasAdmin(platform)) throw new AppError('C100', identityLabels.linkExpired);
        const admin = validate(firstAdmin, fields);
        const password = await strongPassword(fields, admin.handle);
        await platform.records
          .step()
          .update(config, CONFIG_ID, (data) => ({ ...data, shop: withStarterGroups(data.shop) }));
        // A sale counts in the books only once it has an invoice.
        await platform.records
          .step()
          .update(orderSettings, ORDER_SETTINGS_ID, (data) => ({ ...data, invoice_at: 'shipped' }));
        return createAccount(platform, SERVER, { ...admin, roles: ['admin'] }, { password });
      });
      answerLogin(platform, response, await admit(platform, request, account));
    })
    .get('/v0/setup', (request, response) => {
      requireThat(actorOf(request), isAdmin(actorOf(request)));
      response.json({ hasSmtpUrl: platform.settings.smtpUrl !== undefined });
    });
}
