import '../data/no-eval';
import { vendorOrderPdf } from '@presshaus/shared/features/accounting/master-data/vendor-order-pdf';
import { draftPdf, issuedPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { wallSheetPdf } from '@presshaus/shared/features/production/wall-sheet';
import { servePdfs } from '../kit/pdf/pdf-worker';

/** One worker makes them all, because each would carry its own copy of pdfmake and its fonts. */
const layouts = {
  draftPdf,
  issuedPdf,
  vendorOrderPdf,
  wallSheetPdf,
};

export type PdfLayouts = typeof layouts;

servePdfs(layouts);
