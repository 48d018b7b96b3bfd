import { bankImport } from '../books/bank/bank-import';
import { subscriberImport } from '../newsletter/subscriber-import';
import { customerImport } from './customer-import';
import type { ImportKind } from './import-kind';
import { invoiceImport } from './invoice-import';
import { downloadPicture } from './pictures/download-picture';
import { isPublicAddress } from './pictures/public-address';
import { productImport } from './products/product-import';

export const movingIn: readonly ImportKind[] = [
  productImport((link) => downloadPicture(link, isPublicAddress)),
  customerImport,
  invoiceImport,
];

/** What `presshaus import` takes. */
export const importKinds: readonly ImportKind[] = [...movingIn, subscriberImport, bankImport];
