import { BUYER } from '@presshaus/server/testing/fixtures';
import type { Random } from '../random';
import type { Winery } from './winery';

/** Keeps the shop's goods scarce: it tops up only a wine that has nearly run out. */
export async function restock(winery: Winery, random: Random): Promise<void> {
  for (const product of winery.catalogue.scarce) {
    const wine = await winery.insist<{ available: number }>(null, winery.staff('GET', `shop_product/${product}`));
    if (wine && wine.available < 4)
      await winery.create('stock_movement', { product, reason: 'adjustment', amount: 4 + random.below(12) });
  }
}

export async function handOutCodes(winery: Winery, random: Random): Promise<void> {
  const id = winery.token();
  const terms = { type: 'percent', value: 10, appliesToAll: true, max_uses: 1 + random.below(3) };
  if (await winery.create('shop_coupon', { id, ...terms })) winery.coupons.push(id);
  const voucher = await winery.create<{ _id: string; code: string }>('shop_voucher', {
    value: 2000 + random.below(8000),
  });
  if (voucher) winery.vouchers.push(voucher);
}

/** Makes a customer and gives them one address after the other, or removes them again. */
export async function editCustomer(winery: Winery, random: Random): Promise<void> {
  const customer = await winery.create('customer', { address: { ...BUYER, last_name: winery.token() } });
  if (!customer) return;
  const path = `customer/${customer._id}`;
  if (random.chance(0.3)) {
    winery.promises.note(`record ${customer._id}`, 'unanswered');
    if (await winery.once(winery.staff('DELETE', path))) winery.promises.note(`record ${customer._id}`, 'refused');
    return;
  }
  const addresses = [];
  while (addresses.length < 3) {
    const title = winery.token();
    addresses.push({ uuid: title, title });
    await winery.insist(`address ${title}`, winery.staff('PUT', path, { addresses }));
    winery.count('edits');
  }
}
