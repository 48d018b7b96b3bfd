import { documentEvent } from '@presshaus/shared/features/accounting/document-event';
import { mustDeliver, statusOf } from '@presshaus/shared/features/accounting/document-status';
import { ancestorsOf } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import {
  builtInWording,
  fillIn,
  placeholdersOf,
  templatesFor,
  type Wording,
} from '@presshaus/shared/features/accounting/mail/mail-template';
import {
  documentNotification,
  type DocumentNotification,
} from '@presshaus/shared/features/accounting/mail/notification';
import { Ledger } from '@presshaus/shared/features/books/ledger/ledger';
import { addDays, dayOf } from '@presshaus/shared/kernel/dates';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { text, type Language } from '@presshaus/shared/kernel/labels';
import type { Platform } from '../../../platform/platform';
import { queueMail } from '../../messages/mail-outbox';
import { notifyStaff } from '../../messages/notify-staff';
import { currentConfig } from '../../settings/settings';

const SWEEP_MS = 3_600_000;
/** A date that passed longer ago raises nothing, so that switching notifications on does not flood the office. */
const CATCH_UP_DAYS = 7;

export function installNotifications(platform: Platform): void {
  const { records, jobs, openSteps } = platform;
  const queue = jobs.define<string>({
    name: 'document.notify',
    run: (id) => noteStatusChanges(platform, id),
  });
  const queueDue = jobs.define<null>({ name: 'document.due', run: () => noteDueDates(platform) });

  let isLive = false;
  const check = (cause: string, document: string): void => {
    if (isLive) void jobs.track('a notification', () => queue(derivedId('notify', cause), document));
  };
  records.model.watch(
    issuedDocument,
    (row) => row?.data.parents.some((id) => records.model.get(issuedDocument, id)) && check(row.id, row.id),
  );
  records.model.watch(documentEvent, (row) => row && check(row.id, row.data.document));
  isLive = true;

  const sweep = (): Promise<void> => queueDue('due dates', null);
  openSteps.push(sweep);
  jobs.every(SWEEP_MS, 'due dates', sweep);
}

/** Compares the status of a document and of all above it with the one that was last announced. */
async function noteStatusChanges(platform: Platform, id: string): Promise<void> {
  const { records } = platform;
  const changed = await records.get(issuedDocument, id);
  if (!changed || !currentConfig(platform).accounting.notifications.status) return;
  for (const document of [id, ...ancestorsOf(contentOf(changed.data))]) {
    const earlier = records.model
      .find(documentNotification, 'document', document)
      .filter(({ data }) => data.kind === 'status');
    const last = records.model.get(documentNotification, derivedId('notice', 'status', document, earlier.length));
    const status = statusOf(new Family(records.model), document);
    const isCorrection = records.model.get(issuedDocument, document)?.data.type === 'correction';
    if (status !== (last?.data.status ?? 'open') && !isCorrection)
      await notify(platform, document, 'status', earlier.length + 1);
  }
}

export async function noteDueDates(platform: Platform): Promise<void> {
  const { records, clock } = platform;
  if (!currentConfig(platform).accounting.notifications.due) return;
  const today = dayOf(clock());
  const earliest = addDays(today, -CATCH_UP_DAYS);
  const [family, ledger] = [new Family(records.model), new Ledger(records.model)];

  for (const { id, data } of records.model.all(issuedDocument)) {
    const item = data.terms && ledger.item(id);
    const due = item && item.open > 0 && item.due;
    if (due && due >= earliest && due < today) await notify(platform, id, 'payment_due');
    const order = data.type === 'order' && mustDeliver(family, id) ? await records.get(issuedDocument, id) : undefined;
    const delivery = order && contentOf(order.data).delivery_date;
    if (delivery && delivery >= earliest && delivery <= addDays(today, 1)) await notify(platform, id, 'delivery_due');
  }
}

/** The mail is queued first, so that a crash before the notification is written cannot lose it. */
async function notify(
  platform: Platform,
  document: string,
  kind: DocumentNotification['kind'],
  count = 1,
): Promise<void> {
  const { records } = platform;
  const id = derivedId('notice', kind, document, count);
  const issued = records.model.versionOf(id) ? undefined : await records.get(issuedDocument, document);
  if (!issued) return;
  const family = new Family(records.model);
  const status = statusOf(family, document);
  const isVoid = status === 'closed' && family.isVoid(document);
  const wording = (language: Language): Wording =>
    fillIn(
      templatesFor(records.model, kind, language)[0] ?? builtInWording(kind, language),
      placeholdersOf(contentOf(issued.data), status, language, isVoid),
    );

  const { accounting, shop } = currentConfig(platform);
  const { email: to, language } = accounting.notifications;
  if (to && shop.info.email) await queueMail(platform, id, { ...wording(language), to, about: document });
  const words = text(wording('de').subject, wording('en').subject);
  await notifyStaff(platform, id, { text: words, about: { type: issuedDocument.type, id: document } });
  await records.step().ensure(documentNotification, { document, kind, status, text: words }, id);
}
