import { newsletterLabels } from '@presshaus/shared/features/newsletter/labels';
import { NEWSLETTER_SETTINGS_ID, newsletterSettings } from '@presshaus/shared/features/newsletter/settings';
import { addressKeyOf, inviteSubscriber, unsubscribeByStaff } from '@presshaus/shared/features/newsletter/subscriber';
import { conflict } from '@presshaus/shared/kernel/errors';
import { installImportRoute } from '../imports/import-route';
import type { Platform } from '../../platform/platform';
import { isQueued } from '../messages/mail-outbox';
import { consentOf, noteConsent } from './consents';
import { copyRoutes } from './copy-routes';
import { deliveriesOf } from './deliveries';
import { mailerOf } from './mailer';
import { installOtherSignups } from './other-signups';
import { installSendingCommands } from './sending-commands';
import { signupPages } from './signup-pages';
import { askToConfirm, isSignupOn, sweepSignups } from './signups';
import { subscriberImport } from './subscriber-import';

const DUE_CHECK_MS = 2000;
const PROGRESS_MS = 3000;
const SWEEP_MS = 300_000;

export async function installNewsletter(platform: Platform): Promise<void> {
  const { records, routes, commands, jobs, stopping } = platform;
  await records.step().ensure(newsletterSettings, {}, NEWSLETTER_SETTINGS_ID);
  await mailerOf(platform).pauseStale();
  routes.early.use(copyRoutes(platform));
  routes.pages.use(signupPages(platform));
  installOtherSignups(platform);
  installSendingCommands(platform);
  installImportRoute(platform, subscriberImport);

  commands.handle(unsubscribeByStaff, {
    run: ({ actor, subject }) =>
      noteConsent(platform, addressKeyOf(subject.data.email), { state: 'unsubscribed', source: 'staff' }, actor),
  });
  commands.handle(inviteSubscriber, {
    isDone: (_subject, _input, id) => isQueued(platform, id),
    async run({ id, subject: { data } }) {
      if (!isSignupOn(platform)) throw conflict(newsletterLabels.signupIsOff);
      if (consentOf(platform, data.email)?.state === 'unsubscribed') throw conflict(newsletterLabels.hasLeft);
      const isAsked = await askToConfirm(platform, id, { ...data, tracking: false, source: 'staff' }, '');
      if (!isAsked) throw conflict(newsletterLabels.askedEnough);
    },
  });

  const publish = (): Promise<void> => deliveriesOf(platform).publish();
  jobs.every(DUE_CHECK_MS, 'newsletter', () => mailerOf(platform).work());
  jobs.every(PROGRESS_MS, 'newsletter figures', publish);
  jobs.every(SWEEP_MS, 'newsletter signups', () => sweepSignups(platform));
  stopping.subscribe(() => void jobs.track('newsletter figures', publish));
}
