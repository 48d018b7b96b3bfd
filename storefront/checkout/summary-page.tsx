import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement } from 'react';
import type { Views } from '../page';
import { Choice, FormAlert, Problem } from '../ui/fields';
import { useSite } from '../ui/site-context';
import { detailLabels, totalsLabels } from './labels';
import { BuyerDetails, OrderLines, StepHeading } from './order-parts';
import { Totals } from './totals';

export function SummaryPage({ quote, offers, addresses, form, attempt, seen }: Views['summary']): ReactElement {
  const { say, to } = useSite();
  const { age_check, information, information_en } = quote.checkout;
  const note = say({ de: information, en: information_en || information });
  return (
    <div className="wrap page">
      <StepHeading step="summary" />
      <FormAlert form={form} />
      <form className="with-aside" method="post" action={to(shopPaths.summary)}>
        <div className="details">
          <BuyerDetails info={quote.orderInfo} addresses={addresses} />
          <p className="links">
            <a href={to(shopPaths.checkout)}>{say(detailLabels.change)}</a>
            <a href={to(shopPaths.cart)}>{say(detailLabels.changeCart)}</a>
            <a href={to(shopPaths.terms)} target="_blank">
              {say(detailLabels.readTerms)}
            </a>
          </p>
          <div>
            <Choice form={form} type="checkbox" name="accept_terms">
              {say(detailLabels.acceptTerms)}
            </Choice>
            <Problem form={form} name="accept_terms" />
            {age_check && (
              <Choice form={form} type="checkbox" name="accept_age">
                {say(detailLabels.acceptAge)}
              </Choice>
            )}
            <Problem form={form} name="accept_age" />
          </div>
        </div>
        <section className="panel">
          <h2>{say(totalsLabels.heading)}</h2>
          <OrderLines items={quote.lines} offers={offers} />
          <Totals {...quote} pickup={quote.orderInfo.pickup} />
          <input type="hidden" name="attempt" value={attempt} />
          <input type="hidden" name="seen" value={seen} />
          <input type="hidden" name="expected_total" value={quote.totals.total} />
          <input type="hidden" name="expected_voucher_used" value={quote.totals.voucher_used} />
          {quote.coupon?.note && <p className="minor">{`${quote.coupon.code}: ${say(quote.coupon.note)}`}</p>}
          {note && <p className="minor greeting">{note}</p>}
          <button className="button">{say(detailLabels.order)}</button>
        </section>
      </form>
    </div>
  );
}
