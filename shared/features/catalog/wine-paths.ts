import { hashText } from '../../kernel/hash';

/** It is printed on bottles, so it must follow from the id in the same way for ever. */
export const eLabelKeyOf = (productId: string): string => hashText(productId).slice(0, 10);

export const winePaths = {
  priceList: '/shop/pdf/preisliste.pdf',
  dataSheet: (productId: string): string => `/shop/pdf/${encodeURIComponent(productId)}/datenblatt.pdf`,
  eLabel: (productId: string): string => `/e/${eLabelKeyOf(productId)}`,
};
