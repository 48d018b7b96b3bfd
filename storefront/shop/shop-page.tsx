import type { ReactElement } from 'react';
import type { Views } from '../page';
import { pageTitles } from '../site/labels';
import { NoticePage } from '../site/notice-page';
import { useSite } from '../ui/site-context';
import { shopLabels } from './labels';
import { OfferGrid } from './offer-grid';

export function ShopPage({ offers }: Views['shop']): ReactElement {
  const { say } = useSite();
  if (offers.length === 0) return <NoticePage title={pageTitles.shop} message={shopLabels.empty} />;
  return (
    <div className="wrap page">
      <h1>{say(pageTitles.shop)}</h1>
      <OfferGrid offers={offers} heading="h2" />
    </div>
  );
}
