import { cartLabels, paymentLabels } from '@presshaus/shared/features/sales/labels';
import type { OrderInfo } from '@presshaus/shared/features/sales/order-info';
import type { OrderLine } from '@presshaus/shared/features/sales/shop-order';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { ReactElement } from 'react';
import type { AddressLines, Basket } from '../page';
import { LitrePrice } from '../shop/price';
import { pageTitles } from '../site/labels';
import { SellerAddress } from '../site/layout';
import { Facts } from '../ui/facts';
import { useSite } from '../ui/site-context';
import { detailLabels } from './labels';
import { Greetings, UnitPrice } from './line-details';

const STEPS = ['cart', 'checkout', 'summary'] as const;

/** The heading of a step, under the way that led to it. */
export function StepHeading({ step }: { step: (typeof STEPS)[number] }): ReactElement {
  const { say, to } = useSite();
  return (
    <>
      <ol className="steps" aria-label={say(detailLabels.steps)}>
        {STEPS.map((name, index) => (
          <li key={name} aria-current={name === step && 'step'}>
            {index < STEPS.indexOf(step) ? (
              <a href={to(shopPaths[name])}>{say(pageTitles[name])}</a>
            ) : (
              say(pageTitles[name])
            )}
          </li>
        ))}
      </ol>
      <h1>{say(pageTitles[step])}</h1>
    </>
  );
}

interface OrderLinesProps {
  items: OrderLine[];
  offers?: Basket['offers'];
}

export function OrderLines({ items, offers = {} }: OrderLinesProps): ReactElement {
  const { say, money } = useSite();
  return (
    <ul className="order-lines">
      {items.map(({ uuid, item, title, amount, price, discount, carton, customization, available_from }) => (
        <li key={uuid} className={carton ? 'in-carton' : undefined}>
          <div>
            {title}
            <p className="minor">
              {`${amount} × `}
              <UnitPrice price={price} discount={discount} />{' '}
              {offers[item] && <LitrePrice {...offers[item]} price={price - discount} />}
            </p>
            <Greetings customization={customization} />
            {available_from && (
              <p className="ahead">{say(cartLabels.backFrom(available_from.split('-').reverse().join('.')))}</p>
            )}
          </div>
          {money(amount * (price - discount))}
        </li>
      ))}
    </ul>
  );
}

interface BuyerProps {
  info: Pick<OrderInfo, 'email' | 'pickup' | 'selectedPayment' | 'comment' | 'shippingAddress'>;
  addresses: AddressLines;
}

export function BuyerDetails({ info, addresses }: BuyerProps): ReactElement {
  const { say } = useSite();
  return (
    <Facts
      rows={[
        [detailLabels.email, info.email],
        [addressLabels.phone, info.shippingAddress.phone],
        info.pickup
          ? [detailLabels.pickup, <SellerAddress key="seller" />]
          : [detailLabels.shippingAddress, addresses.shipping.join('\n')],
        [detailLabels.invoiceAddress, addresses.invoice.join('\n')],
        [detailLabels.payment, info.selectedPayment && say(paymentLabels[info.selectedPayment])],
        [detailLabels.comment, info.comment],
      ]}
    />
  );
}
