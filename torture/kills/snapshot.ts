import { randomUUID } from 'node:crypto';
import type { Issued, IssuedContent } from '@presshaus/shared/features/accounting/issued-document';
import type { Customer } from '@presshaus/shared/features/accounting/master-data/customer';
import type { Payment } from '@presshaus/shared/features/books/payment';
import type { StockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import type { Coupon } from '@presshaus/shared/features/sales/coupon';
import type { ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Voucher } from '@presshaus/shared/features/sales/voucher';
import { registry } from '@presshaus/shared/registry';
import type { ApiClient } from '@presshaus/server/testing/api-client';
import type { Envelope } from '@presshaus/sync/protocol/envelope';
import { formatOf, SYNC_PATH, type Exchanged } from '@presshaus/sync/protocol/messages';

type Stored<Data> = Data & { _id: string; stored_at: string };

/** All that the server holds, and the figures that it shows. The checks take the product's types, and none of its rules. */
export interface Snapshot {
  records: Envelope[];
  orders: Stored<ShopOrder>[];
  documents: Stored<Issued & IssuedContent>[];
  movements: Stored<StockMovement>[];
  payments: Stored<Payment>[];
  customers: Stored<Customer>[];
  customerNumbers: Stored<{ record: string; number: string }>[];
  redemptions: Stored<{ voucher: string; amount: number; note: string }>[];
  products: { _id: string; title: string; available: number }[];
  vouchers: (Voucher & { _id: string; balance: number })[];
  coupons: (Coupon & { _id: string; uses: number })[];
}

const PAGE = 500;

export async function takeSnapshot(admin: ApiClient): Promise<Snapshot> {
  const records = await pullAll(admin);
  const all = <Data>(type: string): Stored<Data>[] =>
    records
      .filter((record) => record.type === type)
      .map(({ id, data, created }) => ({ ...(data as Data), _id: id, stored_at: created.at }));
  return {
    records,
    orders: all('shop_order'),
    documents: all<Issued>('issued_document').map((row) => ({ ...(JSON.parse(row.bytes) as IssuedContent), ...row })),
    movements: all('stock_movement'),
    payments: all('payment'),
    customers: all('customer'),
    customerNumbers: all('running_number'),
    redemptions: all('shop_voucher_redemption'),
    products: await list(admin, 'shop_product'),
    vouchers: await list(admin, 'shop_voucher'),
    coupons: await list(admin, 'shop_coupon'),
  };
}

/** As a new device would, so each record is read from the store and nothing is remembered from an earlier check. */
async function pullAll(admin: ApiClient): Promise<Envelope[]> {
  const { user } = await admin.get<{ user: { _id: string } }>('auth/getLoggedInState');
  const device = { id: randomUUID(), secret: randomUUID(), name: 'Auditor', user: user._id };
  const request = { format: formatOf(registry), device, horizon: null, cursors: {}, operations: [], backlog: 0 };
  const records = new Map<string, Envelope>();
  for (;;) {
    const page = await admin.post<Exchanged>(`${SYNC_PATH}/exchange`, request);
    for (const record of page.records) records.set(record.id, record);
    if (page.remaining === 0) return [...records.values()].filter(({ deleted }) => !deleted);
    request.cursors = page.cursors;
  }
}

async function list<Item>(admin: ApiClient, collection: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 0; items.length === page * PAGE; page++)
    items.push(...(await admin.get<{ items: Item[] }>(`${collection}/?limit=${PAGE}&page=${page}`)).items);
  return items;
}
