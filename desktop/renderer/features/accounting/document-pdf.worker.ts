import '../../data/no-eval';
import { draftPdf, issuedPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { servePdfs } from '../../kit/pdf/pdf-worker';

export type PdfRequest = { draft: Parameters<typeof draftPdf> } | { issued: Parameters<typeof issuedPdf> };

servePdfs((request: PdfRequest) => ('draft' in request ? draftPdf(...request.draft) : issuedPdf(...request.issued)));
