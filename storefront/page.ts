// What the server hands to the storefront. All of it is sent to the browser, so it holds nothing that a page hides.
import type { Product } from '@presshaus/shared/features/catalog/product';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import type { PaymentMethod, ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Business, ShippingGroup } from '@presshaus/shared/features/settings/config';
import type { Language, Text } from '@presshaus/shared/kernel/labels';
import type { VatType } from '@presshaus/shared/kernel/vat';

export const PAGE_DATA_ID = 'page-data';

export interface Site {
  language: Language;
  seller: Omit<Business, 'iban' | 'bic'>;
  /** What the prices say about VAT. A small business charges none. */
  vat_type: VatType | 'none';
  demo: boolean;
}

export interface Offer extends Pick<Product, 'title' | 'subtitle' | 'price' | 'wine'> {
  id: string;
  slug: string;
  soldOut: boolean;
}

/** Named by the server: browsers spell countries differently, which would break hydration. */
export interface Country {
  code: string;
  name: string;
}

/** A form as it was typed, and what is wrong with it, both by field name. */
export interface FormState {
  values: Record<string, string>;
  problems: Record<string, Text>;
  /** What concerns no single field. */
  failure?: Text;
}

export interface Basket {
  quote: Quote;
  /** By product id, for the lines that are still on sale. */
  offers: Record<string, Offer>;
}

export interface AddressLines {
  shipping: string[];
  invoice: string[];
}

export interface Views {
  home: { featured: Offer[] };
  shop: { offers: Offer[] };
  product: { offer: Offer; description: string };
  /** The form's fields are named by product id. */
  cart: Basket & { form: FormState };
  checkout: Basket & { form: FormState; countries: Country[]; invoiceCountries: Country[]; payments: PaymentMethod[] };
  summary: Basket & { form: FormState; addresses: AddressLines; attempt: string; seen: string };
  confirmation: { order: ShopOrder; addresses: AddressLines; account: Pick<Business, 'iban' | 'bic'> };
  shipping: { countries: Country[]; groups: ShippingGroup[] };
  terms: object;
  imprint: object;
  notice: { title: Text; message: Text };
  'not-found': object;
}

export type View = { [Name in keyof Views]: { name: Name } & Views[Name] }[keyof Views];

export interface Page {
  site: Site;
  view: View;
}
