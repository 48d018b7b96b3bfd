import type { Offer } from '@presshaus/shared/features/catalog/offer';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { scale } from '@presshaus/shared/kernel/money';
import type { ReactElement, ReactNode } from 'react';
import { useSite } from '../ui/site-context';
import { shopLabels } from './labels';

export function LitrePrice({ price, wine }: Pick<Offer, 'price' | 'wine'>): ReactNode {
  const { money, number } = useSite();
  return (
    wine && <span>{`${number(wine.volume_ml / 1000)}\u00a0l · ${money(scale(price, 1000, wine.volume_ml))}/l`}</span>
  );
}

/** With all that the law wants beside a price. */
export function Price({ offer }: { offer: Offer }): ReactElement {
  const { say, money, vat_type, to } = useSite();
  return (
    <p className="price">
      <strong>{money(offer.price)}</strong>
      <LitrePrice {...offer} />
      <span>
        {say(shopLabels.vat[vat_type])} <a href={to(shopPaths.shipping)}>{say(shopLabels.shipping)}</a>
      </span>
    </p>
  );
}
