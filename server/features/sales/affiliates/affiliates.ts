import { affiliate, affiliatePayout, referral } from '@presshaus/shared/features/sales/affiliates/affiliate';
import { affiliateLabels } from '@presshaus/shared/features/sales/affiliates/labels';
import { ALL_TIME, statementOf, type Statement } from '@presshaus/shared/features/sales/affiliates/statement';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { conflict } from '@presshaus/shared/kernel/errors';
import type { Period } from '@presshaus/shared/kernel/spans';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { linkTo } from '../../content/site/head';
import { periodIn } from '../../period-request';
import { readerOf } from '../../requests';
import { saveWithCode } from '../code-routes';
import { installSalesDashboard } from '../sales-dashboard';
import { followReferralLinks, referralsOf } from './referrals';

/** Install it after logins are recognised. */
export function installAffiliates(platform: Platform): void {
  const { records, routes, collections } = platform;
  const { model } = records;
  const referrals = referralsOf(platform);
  installSalesDashboard(platform);
  routes.early.use(followReferralLinks(platform));

  records.pipeline.guard(affiliate, ({ id, action }) => {
    const uses = model.find(referral, 'affiliate', id).length + model.find(affiliatePayout, 'affiliate', id).length;
    if (action === 'remove' && uses > 0) throw conflict(affiliateLabels.stays);
  });

  async function statementFor(id: string, period: Period): Promise<Statement> {
    await referrals.settled();
    const ids = model.find(referral, 'affiliate', id).map(({ data }) => data.order);
    const orders = new Map((await records.getMany(shopOrder, ids)).map((row) => [row.id, row.data]));
    return statementOf(model, (order) => orders.get(order), id, period);
  }

  routes.api
    .post('/v0/shop_affiliate', saveWithCode(platform, affiliate, 'code'))
    .put('/v0/shop_affiliate/:id', saveWithCode(platform, affiliate, 'code'))
    .get('/v0/shop/affiliates', async (request, response) => {
      readerOf(request, affiliate);
      const items = [];
      for (const row of model.all(affiliate)) {
        const { earned, paid, closing } = await statementFor(row.id, ALL_TIME);
        const link = linkTo(platform, `/?ref=${row.data.code}`);
        items.push({ ...collections.present(affiliate, row), link, earned, paid, due: closing });
      }
      response.json({ items, numItems: items.length });
    })
    .get('/v0/shop/affiliates/:id/statement', async (request, response) => {
      const { id } = await collections.readable(actorOf(request), affiliate, request.params.id);
      response.json(await statementFor(id, periodIn(request.query, ALL_TIME)));
    });
}
