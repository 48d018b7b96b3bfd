import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import type { IssuedContent } from '@presshaus/shared/features/accounting/issued-document';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import type { Config } from '@presshaus/shared/features/settings/config';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { Replica } from '@presshaus/sync/replica/replica';
import { pdfMaker } from '../../kit/pdf/pdf-maker';
import type { PdfRequest } from './document-pdf.worker';

type Pdf = Promise<Uint8Array<ArrayBuffer>>;

export const makeDocumentPdf: (request: PdfRequest) => Pdf = pdfMaker(
  () => new Worker(new URL('./document-pdf.worker.ts', import.meta.url), { type: 'module' }),
);

const logoOf = ({ view }: Replica, id: string | null): string | undefined =>
  id ? view.row(letterheadLogo, id)?.data.image : undefined;

export function makeDraftPdf(replica: Replica, body: DocumentBody, settings: Config): Pdf {
  const settlement = settle(new Family(replica.model), body, settings.shop.vat.regime);
  return makeDocumentPdf({
    draft: [body, settlement, settings, dayOf(replica.clock()), logoOf(replica, settings.accounting.pdf.logo)],
  });
}

export function makeIssuedPdf(replica: Replica, content: IssuedContent): Pdf {
  return makeDocumentPdf({ issued: [content, logoOf(replica, content.letterhead.logo)] });
}

export { PdfButtons as DownloadPdfButton } from '../../kit/pdf/pdf-buttons';
