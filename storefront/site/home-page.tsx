import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement } from 'react';
import type { Views } from '../page';
import { OfferGrid } from '../shop/offer-grid';
import { useSite } from '../ui/site-context';
import { siteLabels } from './labels';
import { siteName } from './layout';
import { Vineyard } from './vineyard';

export function HomePage({ featured }: Views['home']): ReactElement {
  const site = useSite();
  const { say } = site;
  return (
    <>
      <section className="hero">
        <Vineyard />
        <div className="wrap">
          <p className="eyebrow">{site.seller.city || say(siteLabels.welcome)}</p>
          <h1>{siteName(site)}</h1>
          <p className="lead">{say(siteLabels.lead)}</p>
          <a className="button" href={shopPaths.shop}>
            {say(siteLabels.toShop)}
          </a>
        </div>
      </section>
      {featured.length > 0 && (
        <section className="wrap page">
          <div className="section-head">
            <h2>{say(siteLabels.featured)}</h2>
            <a href={shopPaths.shop}>{say(siteLabels.allWines)}</a>
          </div>
          <OfferGrid offers={featured} heading="h3" />
        </section>
      )}
    </>
  );
}
