import type { Offer } from '@presshaus/shared/features/catalog/offer';
import { wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import { cartLabels } from '@presshaus/shared/features/sales/labels';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement } from 'react';
import { useSite } from '../ui/site-context';
import { Price } from './price';
import { ProductPicture } from './product-picture';

export function WineKind({ wine }: Pick<Offer, 'wine'>): ReactElement {
  const { say } = useSite();
  return (
    <p className="eyebrow">{wine && [say(wineStyleLabels[wine.style]), wine.vintage].filter(Boolean).join(' · ')}</p>
  );
}

export function OfferGrid({ offers, heading: Heading }: { offers: Offer[]; heading: 'h2' | 'h3' }): ReactElement {
  const { say, to } = useSite();
  return (
    <ul className="offers">
      {offers.map((offer) => (
        <li key={offer.id}>
          <ProductPicture {...offer} />
          <WineKind {...offer} />
          <Heading>
            <a href={to(shopPaths.product(offer.slug))}>{offer.title}</a>
          </Heading>
          {offer.soldOut && <p className="badge">{say(cartLabels.soldOut)}</p>}
          <p className="subtitle">{offer.subtitle}</p>
          <Price offer={offer} />
        </li>
      ))}
    </ul>
  );
}
