import type { Offer } from '@presshaus/shared/features/catalog/offer';
import { productFields, wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import { cartLabels } from '@presshaus/shared/features/sales/labels';
import type { ReactElement } from 'react';
import type { Views } from '../page';
import { Facts } from '../ui/facts';
import { useSite } from '../ui/site-context';
import { AddToCart } from './add-to-cart';
import { shopLabels } from './labels';
import { WineKind } from './offer-grid';
import { Price } from './price';
import { ProductPicture } from './product-picture';

function WineFacts({ wine }: { wine: NonNullable<Offer['wine']> }): ReactElement {
  const { say, number } = useSite();
  return (
    <Facts
      rows={[
        [productFields.style, say(wineStyleLabels[wine.style])],
        [productFields.vintage, wine.vintage],
        [productFields.origin, wine.origin],
        [shopLabels.volume, `${number(wine.volume_ml / 1000)} l`],
        [shopLabels.alcohol, wine.alcohol !== null && `${number(wine.alcohol)} % vol`],
        [shopLabels.allergens, say(shopLabels.sulphites)],
      ]}
    />
  );
}

export function ProductPage({ offer, description }: Views['product']): ReactElement {
  const { say } = useSite();
  return (
    <article className="wrap page product">
      <ProductPicture {...offer} />
      <div>
        <WineKind {...offer} />
        <h1>{offer.title}</h1>
        {offer.subtitle && <p className="lead">{offer.subtitle}</p>}
        <Price offer={offer} />
        {offer.soldOut ? <p className="badge">{say(cartLabels.soldOut)}</p> : <AddToCart item={offer.id} />}
        {description && <p className="typed">{description}</p>}
        {offer.wine && <WineFacts wine={offer.wine} />}
      </div>
    </article>
  );
}
