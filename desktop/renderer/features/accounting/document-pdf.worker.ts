import '../../data/no-eval';
import { vendorOrderPdf } from '@presshaus/shared/features/accounting/master-data/vendor-order-pdf';
import { draftPdf, issuedPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { servePdfs } from '../../kit/pdf/pdf-worker';

export type PdfRequest =
  | { draft: Parameters<typeof draftPdf> }
  | { issued: Parameters<typeof issuedPdf> }
  | { vendorOrder: Parameters<typeof vendorOrderPdf> };

servePdfs((request: PdfRequest) => {
  if ('draft' in request) return draftPdf(...request.draft);
  return 'issued' in request ? issuedPdf(...request.issued) : vendorOrderPdf(...request.vendorOrder);
});
