import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ReactElement, ReactNode } from 'react';
import type { Site, View } from '../page';
import { useCartCount } from '../ui/cart-count';
import { useSite } from '../ui/site-context';
import { pageTitles, siteLabels } from './labels';

export function siteName({ seller, language }: Site): string {
  return seller.title || siteLabels.unnamed[language];
}

export function SellerAddress(): ReactElement {
  const { seller } = useSite();
  return (
    <address>
      <span>{seller.title}</span>
      <span>{seller.address}</span>
      <span>{`${seller.zip} ${seller.city}`}</span>
      {seller.phone && <span>{seller.phone}</span>}
      {seller.email && <a href={`mailto:${seller.email}`}>{seller.email}</a>}
    </address>
  );
}

export function Layout({ page, children }: { page: View['name']; children: ReactNode }): ReactElement {
  const site = useSite();
  const { say } = site;
  const { count } = useCartCount();
  return (
    <div className="site">
      <header>
        <a className="skip" href="#content">
          {say(siteLabels.skip)}
        </a>
        {site.demo && <p className="demo-notice">{say(siteLabels.demo)}</p>}
        <div className="masthead wrap">
          <a className="brand" href={shopPaths.home}>
            {siteName(site)}
          </a>
          <nav aria-label={say(siteLabels.mainMenu)}>
            <a href={shopPaths.shop} aria-current={page === 'shop' && 'page'}>
              {say(siteLabels.shop)}
            </a>
            <a href={shopPaths.cart} aria-current={page === 'cart' && 'page'}>
              {say(pageTitles.cart)} {count > 0 && <span className="count">{count}</span>}
            </a>
          </nav>
        </div>
      </header>
      <main id="content" data-page={page}>
        {children}
      </main>
      <footer>
        <div className="wrap">
          <SellerAddress />
          <nav aria-label={say(siteLabels.service)}>
            <a href={shopPaths.shipping}>{say(pageTitles.shipping)}</a>
            <a href={shopPaths.terms}>{say(pageTitles.terms)}</a>
            <a href={shopPaths.imprint}>{say(pageTitles.imprint)}</a>
          </nav>
          <p>{say(siteLabels.adultsOnly)}</p>
        </div>
      </footer>
    </div>
  );
}
