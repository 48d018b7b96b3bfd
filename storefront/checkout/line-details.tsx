import type { OrderLine } from '@presshaus/shared/features/sales/shop-order';
import type { ReactElement, ReactNode } from 'react';
import { useSite } from '../ui/site-context';
import { cartPageLabels } from './labels';

/** The price of one, after the one that it was before its discount. */
export function UnitPrice({ price, discount }: Pick<OrderLine, 'price' | 'discount'>): ReactElement {
  const { say, money } = useSite();
  return (
    <span>
      {money(price - discount)}
      {discount > 0 && ` (${say(cartPageLabels.discountEach(money(discount)))})`}
    </span>
  );
}

/** What the buyer typed, such as a greeting. */
export function Greetings({ customization }: Pick<OrderLine, 'customization'>): ReactNode {
  const { say } = useSite();
  return customization.map(({ label, value }, index) => (
    <p key={index} className="minor greeting">
      {say(label)}: <q>{value}</q>
    </p>
  ));
}
