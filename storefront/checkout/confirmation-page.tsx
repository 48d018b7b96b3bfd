import { orderStateLabels } from '@presshaus/shared/features/sales/labels';
import { businessFields } from '@presshaus/shared/features/settings/labels';
import type { ReactElement } from 'react';
import type { Views } from '../page';
import { pageTitles } from '../site/labels';
import { Facts } from '../ui/facts';
import { useSite } from '../ui/site-context';
import { confirmationLabels, totalsLabels } from './labels';
import { BuyerDetails, OrderLines } from './order-parts';
import { Totals } from './totals';

function Transfer({ order, account }: Pick<Views['confirmation'], 'order' | 'account'>): ReactElement {
  const { say, money, seller } = useSite();
  return (
    <section className="panel">
      <h2>{say(confirmationLabels.transfer)}</h2>
      <Facts
        rows={[
          [confirmationLabels.amount, money(order.totals.total)],
          [confirmationLabels.recipient, seller.title],
          [businessFields.iban, account.iban.replace(/.{4}(?=.)/g, '$& ') || say(confirmationLabels.askForAccount)],
          [businessFields.bic, account.bic],
          [confirmationLabels.reference, order.number],
        ]}
      />
      <p>{say(confirmationLabels.next[order.pickup ? 'pickup' : 'ship'])}</p>
    </section>
  );
}

export function ConfirmationPage({ order, addresses, account }: Views['confirmation']): ReactElement {
  const { say } = useSite();
  return (
    <div className="wrap page">
      <p className="eyebrow">{`${say(confirmationLabels.number(order.number))} · ${say(orderStateLabels[order.state])}`}</p>
      <h1>{say(pageTitles.confirmation)}</h1>
      <div className="with-aside">
        <div className="details">
          {order.state === 'awaiting_payment' && <Transfer order={order} account={account} />}
          <p className="note">{say(confirmationLabels.keep)}</p>
          <BuyerDetails info={order} addresses={addresses} />
        </div>
        <section className="panel">
          <h2>{say(totalsLabels.heading)}</h2>
          <OrderLines items={order.items} />
          <Totals {...order} />
        </section>
      </div>
    </div>
  );
}
