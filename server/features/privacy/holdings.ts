import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { vendor } from '@presshaus/shared/features/accounting/master-data/vendor';
import { vatIdCheck } from '@presshaus/shared/features/accounting/vat-ids/vat-id-check';
import { booking } from '@presshaus/shared/features/booking/booking';
import { bankTransaction, bookingOf } from '@presshaus/shared/features/books/bank/bank-transaction';
import { Ledger } from '@presshaus/shared/features/books/ledger/ledger';
import { openingItem } from '@presshaus/shared/features/books/opening-item';
import { payment } from '@presshaus/shared/features/books/payment';
import { reminder } from '@presshaus/shared/features/books/reminders/reminder';
import { person as sitePerson } from '@presshaus/shared/features/content/person';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { auditEntry } from '@presshaus/shared/features/identity/audit-entry';
import { user } from '@presshaus/shared/features/identity/user';
import { mail } from '@presshaus/shared/features/messages/mail';
import { staffNotification } from '@presshaus/shared/features/messages/notification';
import { visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { addressKeyOf, consent, consentIdOf, subscriber } from '@presshaus/shared/features/newsletter/subscriber';
import { privacyLabels, type Fate } from '@presshaus/shared/features/privacy/labels';
import { shopAccount } from '@presshaus/shared/features/sales/accounts/shop-account';
import { affiliate } from '@presshaus/shared/features/sales/affiliates/affiliate';
import { withdrawal } from '@presshaus/shared/features/sales/orders/withdrawal';
import { priceRequest } from '@presshaus/shared/features/sales/price-requests/price-request';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import { sportsPerson } from '@presshaus/shared/features/sports/sports-person';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { commandRun } from '@presshaus/shared/offline/command-run';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { quarantinedWork } from '@presshaus/shared/offline/quarantine';
import { address, type Address } from '@presshaus/shared/kernel/address';
import type { Entity } from '@presshaus/shared/kernel/entity';
import type { ReadModel } from '../../platform/records/read-model';
import type { Person } from './person';

export interface Search extends Person {
  model: ReadModel;
  now: Instant;
  /** The records that are known to be the person's so far, with their user and customers. */
  ids: Set<string>;
  mentions(value: unknown): boolean;
}

/** Where an entity holds people, and what erasing one does with it. */
export interface Holding<Data = object> {
  entity: Entity<Data, unknown>;
  /** Undefined if the record is not theirs. */
  fate(data: Data, search: Search, id: string): Fate | undefined;
  /** For the fate `blank`. */
  blank?(data: Data, person: Person, id: string): Data;
  /** Other records that go with it, such as a portrait. */
  takes?(data: Data): (string | null)[];
  /** The person may download it themselves, less these fields of staff's. */
  ownView?: readonly (keyof Data & string)[];
}

const holding = <Data extends object>(rule: Holding<Data>): Holding => rule as unknown as Holding;

const isTheirs = (data: { email: string; owner?: string | null; customer?: string | null }, search: Search): boolean =>
  search.emails.includes(data.email) || search.ids.has(data.owner ?? '') || search.ids.has(data.customer ?? '');

const eraseIf = (isSo: boolean): Fate | undefined => (isSo ? 'erase' : undefined);

const ERASED = privacyLabels.erased.de;
const nowhere = ({ country }: Address): Address => address.parse({ last_name: ERASED, country });

function fateOfOrder(order: ShopOrder, { model }: Search, id: string): Fate {
  if (shopOrder.isCurrent?.(order)) return 'open';
  // Without an invoice, the order is the only proof of the sale. A tax-free one is also the proof of why.
  const isInvoiced = model.find(issuedDocument, 'ancestor', id).some(({ data }) => data.type === 'invoice');
  return order.payments.length > 0 && (!isInvoiced || order.exemption !== null) ? 'keep' : 'blank';
}

const hasContact = ({ contacts }: { contacts: { email: string }[] }, { emails }: Person): boolean =>
  contacts.some(({ email }) => emails.includes(email));

function withoutContact<Data extends { contacts: { email: string }[] }>(data: Data, { emails }: Person): Data {
  return { ...data, contacts: data.contacts.filter(({ email }) => !emails.includes(email)) };
}

/** In this order: a later one may rest on the records that earlier ones have found. */
export const holdings: readonly Holding[] = [
  holding({
    entity: user,
    ownView: ['comments'],
    fate: (data, search, id) => eraseIf(search.ids.has(id) || search.emails.includes(data.handle)),
  }),
  holding({ entity: subscriber, ownView: [], fate: (data, search) => eraseIf(isTheirs(data, search)) }),
  // It holds no address, and keeps a later import from signing them up again.
  holding({
    entity: consent,
    ownView: [],
    fate: (_data, { emails }, id) =>
      emails.some((email) => consentIdOf(addressKeyOf(email)) === id) ? 'blank' : undefined,
    blank: (data) => ({ ...data, state: 'unsubscribed' as const, tracking: false, history: [] }),
  }),
  holding({ entity: shopAccount, ownView: ['note'], fate: (data, search) => eraseIf(search.ids.has(data.user)) }),
  holding({
    entity: customer,
    // Issued documents point to it, so it stays as an empty shell. At a company, only the contact goes.
    fate: (data, search, id) =>
      isTheirs(data, search) || search.ids.has(id) || hasContact(data, search) ? 'blank' : undefined,
    blank: (data, who, id) =>
      who.customers.includes(id)
        ? customer.schema.parse({ address: nowhere(data.address), archived: true, merged_into: data.merged_into })
        : withoutContact(data, who),
  }),
  holding({
    entity: vendor,
    fate: (data, search) => (isTheirs(data, search) ? 'review' : hasContact(data, search) ? 'blank' : undefined),
    blank: withoutContact,
  }),
  holding({
    entity: shopOrder,
    ownView: ['flags', 'history', 'tags'],
    fate: (data, search, id) => (isTheirs(data, search) ? fateOfOrder(data, search, id) : undefined),
    blank: (order) => ({
      ...order,
      ...{
        owner: null,
        email: '',
        comment: '',
        gift_message: '',
        shipment: null,
        vat_check: null,
        flags: [],
        tags: [],
        newsletter: false,
      },
      ...{ shippingAddress: nowhere(order.shippingAddress), invoiceAddress: nowhere(order.invoiceAddress) },
      items: order.items.map((line) => ({ ...line, customization: [] })),
      history: order.history.map((event) => ({ ...event, note: '' })),
    }),
  }),
  holding({
    entity: issuedDocument,
    fate(data, search, id) {
      const content = contentOf(data);
      if (!search.mentions(content)) return undefined;
      const isTheirOrder = content.type === 'order' && search.customers.includes(content.customer ?? '');
      return isTheirOrder && ['open', 'partial'].includes(statusOf(new Family(search.model), id)) ? 'open' : 'keep';
    },
  }),
  holding({
    entity: vatIdCheck,
    fate({ uid }, { customers, ids, model }) {
      if (!customers.some((id) => model.get(customer, id)?.data.address.uid === uid)) return undefined;
      // It proves why their invoices bore no VAT.
      return [...ids].some((id) => model.get(issuedDocument, id)) ? 'keep' : 'erase';
    },
  }),
  // The law has the books kept. A reminder is no part of them, but proves a claim while that is open.
  holding({ entity: payment, fate: (data, search) => (search.mentions(data) ? 'keep' : undefined) }),
  holding({ entity: openingItem, fate: (data, search) => (search.mentions(data) ? 'keep' : undefined) }),
  holding({
    entity: bankTransaction,
    fate: (_data, { model, ids }, id) => (ids.has(bookingOf(model, id)?.id ?? '') ? 'keep' : undefined),
  }),
  holding({
    entity: reminder,
    fate(data, search) {
      if (!search.mentions([data.customer, data.email])) return undefined;
      const ledger = new Ledger(search.model);
      return data.items.some(({ item }) => (ledger.item(item)?.open ?? 0) > 0) ? 'keep' : 'erase';
    },
  }),
  holding({
    entity: draft,
    fate(data, search) {
      if (!search.mentions(data)) return undefined;
      // A company's draft only loses its contact.
      const isOthers = data.customer === null ? data.address.company !== '' : !search.customers.includes(data.customer);
      return isOthers ? 'blank' : 'erase';
    },
    blank: (data, { emails }) =>
      emails.includes(data.contact.email) ? { ...data, contact: { name: '', email: '' } } : data,
  }),
  holding({ entity: priceRequest, ownView: ['note'], fate: (data, search) => eraseIf(isTheirs(data, search)) }),
  holding({
    entity: booking,
    ownView: ['note'],
    fate: (data, search) =>
      isTheirs(data, search) ? (data.cancelled || data.end < search.now ? 'blank' : 'open') : undefined,
    blank: (data) => ({
      ...data,
      first_name: '',
      last_name: ERASED,
      email: '',
      phone: '',
      message: '',
      note: '',
      owner: null,
    }),
  }),
  holding({ entity: withdrawal, ownView: [], fate: (data, search) => eraseIf(isTheirs(data, search)) }),
  holding({
    entity: visitorMessage,
    ownView: ['tags', 'read'],
    fate: (data, search) => eraseIf(isTheirs(data, search)),
  }),
  holding({
    entity: voucher,
    fate: (data, search) => (search.mentions(data) ? 'blank' : undefined),
    blank: (data) => ({ ...data, recipient: '', message: '', note: '' }),
  }),
  // Commissions are bookkeeping.
  holding({ entity: affiliate, fate: (data, search) => (isTheirs(data, search) ? 'review' : undefined) }),
  holding({
    entity: sitePerson,
    fate: (data, search) => eraseIf(isTheirs(data, search)),
    takes: ({ picture }) => [picture],
  }),
  holding({ entity: sportsPerson, fate: (data, search) => eraseIf(isTheirs(data, search)) }),
  holding({ entity: mail, fate: (data, search) => eraseIf(search.mentions([data.to, data.reply_to, data.about])) }),
  holding({
    entity: storedFile,
    fate({ subject }, { ids, model }, id) {
      const isOfDocument = model.get(issuedDocument, subject ?? '') ?? model.get(shopOrder, subject ?? '');
      if (ids.has(subject ?? '') && isOfDocument) return 'keep';
      return eraseIf(ids.has(subject ?? '') || ids.has(id));
    },
  }),
  holding({ entity: staffNotification, fate: (data, search) => eraseIf(search.mentions(data)) }),
  holding({
    entity: editConflict,
    fate: (data, search) => eraseIf(search.mentions([data.subject, data.standing.value, data.kept.value])),
  }),
  holding({ entity: commandRun, fate: (data, search) => eraseIf(search.mentions(data)) }),
  holding({ entity: quarantinedWork, fate: (data, search) => eraseIf(search.mentions(data)) }),
  holding({
    entity: auditEntry,
    fate: (data, search) => eraseIf(search.ids.has(data.user ?? '') && data.kind !== 'permissions'),
  }),
];
