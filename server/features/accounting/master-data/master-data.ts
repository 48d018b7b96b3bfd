import { item, printedLabel } from '@presshaus/shared/features/accounting/master-data/articles';
import { customer, customerFromUser } from '@presshaus/shared/features/accounting/master-data/customer';
import { factor } from '@presshaus/shared/features/accounting/master-data/factor';
import { isInUse } from '@presshaus/shared/features/accounting/master-data/in-use';
import { masterDataLabels, vendorOrderLabels } from '@presshaus/shared/features/accounting/master-data/labels';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import {
  isSendable,
  sendVendorOrder,
  vendor,
  vendorOrder,
  vendorOrderStatus,
} from '@presshaus/shared/features/accounting/master-data/vendor';
import { user } from '@presshaus/shared/features/identity/user';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { fieldsOf } from '../../../platform/http/collections';
import type { Platform } from '../../../platform/platform';
import { isQueued, queueMail } from '../../messages/mail-outbox';
import { oneRecord, readerOf } from '../../requests';
import { currentConfig } from '../../settings/settings';
import { renderWithLogo } from '../render-with-logo';
import { freeCount, numberRecords } from './running-numbers';

const guarded: readonly AnyEntity[] = [customer, vendor, vendorOrder, item, printedLabel, factor];

export function installMasterData(platform: Platform): void {
  const { records } = platform;
  for (const entity of guarded) {
    records.pipeline.guard(entity, ({ id, action }) => {
      if (action === 'remove' && isInUse(records.model, id)) throw conflict(masterDataLabels.inUse);
    });
  }
  installCustomers(platform);
  installVendorOrders(platform);
}

const customerNumber = (count: number): string => `K${10_000 + count}`;

/** It is not reserved: the next customer to reach the server gets it. */
export function nextCustomerNumber({ records: { model } }: Platform): string {
  return customerNumber(freeCount(model, customer, customerNumber));
}

function installCustomers(platform: Platform): void {
  const { records, collections, routes } = platform;
  const numbered = numberRecords(platform, customer, customerNumber);
  collections.presentWith(customer, ({ id, data }) => ({ ...data, number: numberOf(records.model, id) ?? null }));

  routes.api.post('/v0/invoice/createFromUserData', async (request, response) => {
    const actor = readerOf(request, user);
    const { _id } = validate(oneRecord, fieldsOf(request));
    const { id, data } = customerFromUser(await collections.readable(actor, user, _id));
    const row = records.model.get(customer, id) ?? (await records.as(actor).put(customer, data, id));
    await numbered();
    response.json(collections.present(customer, row));
  });
}

function installVendorOrders(platform: Platform): void {
  const { records, collections, commands, clock } = platform;
  const { model } = records;
  const numbered = numberRecords(platform, vendorOrder, (count) => `EK-${String(count).padStart(4, '0')}`);
  collections.presentWith(vendorOrder, ({ id, data }) => ({
    ...data,
    number: numberOf(model, id) ?? null,
    status: vendorOrderStatus(model, id, data),
  }));

  commands.handle(sendVendorOrder, {
    isDone: (_subject, _input, id) => isQueued(platform, id),
    async run({ id, actor, input, subject: { id: about, data: order } }) {
      if (!isSendable(order)) throw conflict(masterDataLabels.incomplete);
      await numbered();
      const settings = currentConfig(platform);
      const sheet = {
        order,
        vendor: model.get(vendor, order.vendor ?? '')?.data,
        number: numberOf(model, about),
        settings,
        today: dayOf(clock()),
      };
      const content = await renderWithLogo(platform, settings.accounting.pdf, (logo) => [
        'vendorOrderPdf',
        sheet,
        logo,
      ]);
      const name = `${sheet.number ?? vendorOrderLabels.heading.de}.pdf`;
      await queueMail(platform, id, { ...input, about, attachments: [{ name, content }] }, actor);
    },
  });
}
