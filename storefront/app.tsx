import type { Language } from '@presshaus/shared/kernel/labels';
import type { ReactElement } from 'react';
import { CartPage } from './checkout/cart-page';
import { CheckoutPage } from './checkout/checkout-page';
import { ConfirmationPage } from './checkout/confirmation-page';
import { SummaryPage } from './checkout/summary-page';
import type { Page, View } from './page';
import { ProductPage } from './shop/product-page';
import { ShippingPage } from './shop/shipping-page';
import { ShopPage } from './shop/shop-page';
import { HomePage } from './site/home-page';
import { pageTitles } from './site/labels';
import { Layout } from './site/layout';
import { ImprintPage, TermsPage } from './site/legal-pages';
import { NoticePage, NotFoundPage } from './site/notice-page';
import { CartCountProvider } from './ui/cart-count';
import { SiteContext } from './ui/site-context';

export function App({ site, view }: Page): ReactElement {
  return (
    <SiteContext value={site}>
      <CartCountProvider initial={'quote' in view ? view.quote : undefined}>
        <Layout page={view.name}>{contentOf(view)}</Layout>
      </CartCountProvider>
    </SiteContext>
  );
}

export function headingOf(view: View, language: Language): string {
  if (view.name === 'home') return '';
  if (view.name === 'product') return view.offer.title;
  return (view.name === 'notice' ? view.title : pageTitles[view.name])[language];
}

function contentOf(view: View): ReactElement {
  switch (view.name) {
    case 'home':
      return <HomePage {...view} />;
    case 'shop':
      return <ShopPage {...view} />;
    case 'product':
      return <ProductPage {...view} />;
    case 'cart':
      return <CartPage {...view} />;
    case 'checkout':
      return <CheckoutPage {...view} />;
    case 'summary':
      return <SummaryPage {...view} />;
    case 'confirmation':
      return <ConfirmationPage {...view} />;
    case 'shipping':
      return <ShippingPage {...view} />;
    case 'terms':
      return <TermsPage />;
    case 'imprint':
      return <ImprintPage />;
    case 'notice':
      return <NoticePage {...view} />;
    case 'not-found':
      return <NotFoundPage />;
  }
}
