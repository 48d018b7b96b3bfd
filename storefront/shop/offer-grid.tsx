import { wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import type { Offer } from '@presshaus/shared/features/catalog/offer';
import { cartLabels } from '@presshaus/shared/features/sales/labels';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement, ReactNode } from 'react';
import { useSite } from '../ui/site-context';
import { shopLabels } from './labels';
import { Price } from './price';
import { ProductPicture } from './product-picture';

export function WineKind({ wine }: Pick<Offer, 'wine'>): ReactElement {
  const { say } = useSite();
  return (
    <p className="eyebrow">{wine && [say(wineStyleLabels[wine.style]), wine.vintage].filter(Boolean).join(' · ')}</p>
  );
}

export function OfferBadge({ offer }: { offer: Offer }): ReactNode {
  const { say } = useSite();
  if (offer.stockNote !== undefined)
    return <p className="badge">{say(offer.soldOut ? cartLabels.soldOut : shopLabels.ahead)}</p>;
  return (
    (offer.sale || offer.new) && <p className="badge special">{say(offer.sale ? shopLabels.sale : shopLabels.new)}</p>
  );
}

interface OfferGridProps {
  offers: Offer[];
  heading: 'h2' | 'h3';
  under?: (offer: Offer) => ReactNode;
}

export function OfferGrid({ offers, heading: Heading, under }: OfferGridProps): ReactElement {
  const { to } = useSite();
  return (
    <ul className="offers">
      {offers.map((offer) => (
        <li key={offer.id}>
          <ProductPicture {...offer} />
          <WineKind {...offer} />
          <Heading>
            <a href={to(shopPaths.product(offer.slug))}>{offer.title}</a>
          </Heading>
          <OfferBadge offer={offer} />
          <p className="subtitle">{offer.subtitle}</p>
          <Price offer={offer} />
          {under?.(offer)}
        </li>
      ))}
    </ul>
  );
}
