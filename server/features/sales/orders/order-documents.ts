import { convert } from '@presshaus/shared/features/accounting/conversion';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { issuedDocument, type IssuedSummary } from '@presshaus/shared/features/accounting/issued-document';
import { freeze } from '@presshaus/shared/features/accounting/issuing';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import { ordersOn } from '@presshaus/shared/features/accounting/shop-order-documents';
import { restoreLabels } from '@presshaus/shared/features/backup/labels';
import { isRestoreOpen, mayHaveLostInvoice, restore } from '@presshaus/shared/features/backup/restore';
import { user } from '@presshaus/shared/features/identity/user';
import { dueCorrections, targetsOf, type DueCorrection } from '@presshaus/shared/features/sales/orders/due-corrections';
import { flagLabels } from '@presshaus/shared/features/sales/orders/labels';
import { withFlag } from '@presshaus/shared/features/sales/orders/order-changes';
import { customerOfOrder } from '@presshaus/shared/features/sales/orders/order-customer';
import { orderSettingsOf } from '@presshaus/shared/features/sales/orders/order-settings';
import { shopOrder, type OrderSummary, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { config } from '@presshaus/shared/features/settings/config';
import { SERVER } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found, isRefusal } from '@presshaus/shared/kernel/errors';
import { derivedId, uuidFrom } from '@presshaus/shared/kernel/ids';
import type { Text } from '@presshaus/shared/kernel/labels';
import { sum, type Cents } from '@presshaus/shared/kernel/money';
import { Reconciler } from '../../../platform/reconciler';
import { perPlatform } from '../../../platform/per-platform';
import type { Platform } from '../../../platform/platform';
import { findIssued, finishOrLog, holdingDocuments } from '../../accounting/issue';
import { currentConfig } from '../../settings/settings';
import { changeHeldOrder, loadOrder } from './change-order';

/** Begins the draft id of a document that is to be mailed, so that the wish is stored in the same write. */
const MAILED = 'mailed';

export const isToBeMailed = ({ draft }: IssuedSummary): boolean => draft.startsWith(derivedId(MAILED, ''));

/** Issues the invoices that are due, and corrects every invoice by what was taken back. Each document is one write. */
class OrderDocuments {
  private readonly reconciler: Reconciler;
  /** Their document was refused, as for a missing seller's address, and is tried again when the settings change or a restore is confirmed. */
  private readonly refused = new Set<string>();

  constructor(private readonly platform: Platform) {
    this.reconciler = new Reconciler(platform, 'invoices of orders', (id) => this.refresh(id));
    this.reconciler.follow(shopOrder, ({ id, data }) => (data.invoice_due || data.reduced ? [id] : []));
    this.reconciler.follow(issuedDocument, ({ data }) =>
      this.reconciler.isRunning ? ordersOn(platform.records.model, data) : [],
    );
    this.reconciler.follow(config, () => [...this.refused]);
    this.reconciler.follow(restore, () => [...this.refused]);
  }

  settled(): Promise<void> {
    return this.reconciler.settled();
  }

  private async refresh(id: string): Promise<void> {
    const { records } = this.platform;
    const order = records.model.get(shopOrder, id)?.data;
    const hasInvoice = (): boolean => new Family(records.model).descendants(id, 'invoice').length > 0;
    if (!order || !(this.needsInvoice(id, order) || (order.reduced && hasInvoice()))) return;
    if (isRestoreOpen(records.model)) return void this.refused.add(id);
    this.refused.delete(id);
    await records.pipeline.hold(id, async () => {
      try {
        await holdingDocuments(this.platform, async () => {
          const row = await loadOrder(this.platform, id);
          if (this.needsInvoice(id, found(records.model.get(shopOrder, id)).data)) await this.invoice(row);
          await this.correct(row);
        });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.refused.add(id);
        await this.flag(id, 'document', flagLabels.noDocument(error.text));
      }
    });
  }

  /** Once, and once more after each revival. An invoice that staff have cancelled is theirs to issue anew. */
  private needsInvoice(id: string, order: OrderSummary): boolean {
    if (!order.invoice_due || order.state === 'cancelled') return false;
    const { model } = this.platform.records;
    const key = invoiceKey(id, order);
    if (findIssued(this.platform, key) ?? findIssued(this.platform, derivedId(MAILED, key))) return false;
    const family = new Family(model);
    const isVoided = model
      .find(issuedDocument, 'ancestor', id)
      .some((row) => row.data.type === 'invoice' && family.isVoid(row.id));
    if (isVoided && roundOf(order) === 0) return false;
    return found(family.member(id)).lines.some((line) => family.ownOpen(id, line, 'invoice') > 0);
  }

  private async invoice({ id, data: order, created }: Row<ShopOrder>): Promise<void> {
    const { records } = this.platform;
    const body = await convert(records, [id], 'invoice');
    const buyer = await this.ensureCustomer(id, order);
    const terms = records.model.get(customer, buyer)?.data.terms ?? currentConfig(this.platform).accounting.terms;
    const isDoubtful = mayHaveLostInvoice(records.model, created);
    if (isDoubtful) await this.flag(id, 'invoice after restore', restoreLabels.maybeInvoiced);
    const invoice = {
      ...body,
      customer: buyer,
      // The order asks its whole amount, so it knows no Skonto.
      terms: order.selectedPayment === 'invoice' ? { ...terms, skonto_percent: 0, skonto_days: 0 } : null,
    };
    await this.issue(invoiceKey(id, order), invoice, !isDoubtful);
  }

  /** An existing customer gains only the link to an account, and only if that account has the customer's own email. */
  private async ensureCustomer(orderId: string, order: ShopOrder): Promise<string> {
    const { records } = this.platform;
    const { owner, email, invoiceAddress: address, language } = order;
    const known = records.model.get(customer, customerOfOrder(records.model, order) ?? '');
    if (known) {
      const isOwn = known.data.user === null && records.model.get(user, owner ?? '')?.data.handle === known.data.email;
      if (isOwn) await records.step().update(customer, known.id, (data) => ({ ...data, user: owner }));
      return known.id;
    }
    const ofUser = owner && uuidFrom(`customer:${owner}`);
    const id = ofUser && !records.model.versionOf(ofUser) ? ofUser : uuidFrom(`customer:${orderId}`);
    await records.step().ensure(customer, { address, email, language, user: owner }, id);
    return id;
  }

  private async correct({ id, data: order }: Row<ShopOrder>): Promise<void> {
    const family = (): Family => new Family(this.platform.records.model);
    for (const target of targetsOf(order)) {
      const totals: Cents[] = [];
      for (const due of dueCorrections(family(), id, target)) totals.push(await this.issueCorrection(due));
      const { refund } = target;
      const difference = refund && totals.length > 0 ? refund.credit + refund.voucher + sum(totals) : 0;
      if (difference !== 0)
        await this.flag(id, `correction ${refund?.id ?? ''}`, flagLabels.correctionDiffers(Math.abs(difference)));
    }
    // A deposit, or a line that staff added.
    const isOwn = ({ data }: Row<IssuedSummary>): boolean => ordersOn(this.platform.records.model, data).length === 1;
    if (order.state === 'cancelled' && family().descendants(id, 'invoice').some(isOwn))
      await this.flag(id, 'invoice stands', flagLabels.invoiceStands);
  }

  private async issueCorrection({ invoice, parts, shipping }: DueCorrection): Promise<Cents> {
    const { records } = this.platform;
    // Of shipping alone, it is the whole invoice's correction without its lines.
    const body = await convert(records, [invoice], 'correction', parts.length > 0 ? parts : undefined);
    const count = records.model.find(issuedDocument, 'parent', invoice).length;
    const own =
      parts.length > 0 ? { shipping: Math.min(body.shipping, 0 - shipping) } : { items: [], shipping: 0 - shipping };
    return (await this.issue(derivedId('correction', invoice, count), { ...body, ...own })).total;
  }

  private async issue(key: string, data: DocumentBody, mayMail = true): Promise<IssuedSummary> {
    const { records, clock } = this.platform;
    const draftId = mayMail && orderSettingsOf(records.model).mail_invoice ? derivedId(MAILED, key) : key;
    const mark = { at: clock(), by: SERVER.id, name: SERVER.name };
    const frozen = freeze(records.model, { id: draftId, data, created: mark, updated: mark }, MAIN_SERIES, mark.at);
    await records.step().create(issuedDocument, frozen.data, frozen.id);
    await finishOrLog(this.platform, frozen.id);
    return found(records.model.get(issuedDocument, frozen.id)).data;
  }

  private flag(id: string, key: string, text: Text): Promise<unknown> {
    return changeHeldOrder(this.platform, id, (order, { at }) => withFlag(order, key, text, at));
  }
}

const roundOf = ({ restocks }: Pick<ShopOrder, 'restocks'>): number =>
  restocks.filter(({ reason }) => reason === 'sale').length;

const invoiceKey = (id: string, order: Pick<ShopOrder, 'restocks'>): string => derivedId('invoice', id, roundOf(order));

export const orderDocumentsOf = perPlatform((platform) => new OrderDocuments(platform));
