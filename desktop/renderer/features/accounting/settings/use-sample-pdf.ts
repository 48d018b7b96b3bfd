import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { documentBody, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import type { Config } from '@presshaus/shared/features/settings/config';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { Language } from '@presshaus/shared/kernel/labels';
import { useCallback } from 'react';
import { useRow, useWorkspace } from '../../../data/hooks';
import { makePdf } from '../../make-pdf';
import { useConfig } from '../../settings/use-config';
import { sampleLabels as words } from './labels';

function sampleBody(type: DocumentType, language: Language, { accounting }: Config): DocumentBody {
  const sign = type === 'correction' ? -1 : 1;
  const wine = { description: words.dry[language], unit: words.bottles[language], vat_rate: 13 };
  return documentBody.parse({
    type,
    language,
    subject: words.subject[language],
    address: {
      company: words.company[language],
      address: words.street[language],
      zip: '3500',
      city: words.city[language],
    },
    vat_type: accounting.vat_type,
    terms: accounting.terms,
    items: [
      { ...wine, title: words.white[language], amount: sign * 24, price: 890 },
      { ...wine, title: words.red[language], amount: sign * 12, price: 1450, discount: 5 },
      { title: words.box[language], amount: sign * 6, price: 320, vat_rate: 20 },
    ],
  });
}

/** Makes an invented document with the saved settings. It prints as a draft, so that nobody can take it for real. */
export function useSamplePdf(type: DocumentType, language: Language): () => ReturnType<typeof makePdf> {
  const { replica } = useWorkspace();
  const settings = useConfig();
  const logo = useRow(letterheadLogo, settings.accounting.pdf.logo)?.data.image;
  return useCallback(() => {
    const [body, today, { regime }] = [sampleBody(type, language, settings), dayOf(replica.clock()), settings.shop.vat];
    const corrects = type === 'correction' ? { document: 'sample', number: words.number[language], date: today } : null;
    const settlement = {
      regime,
      corrects,
      deductions: [],
      vouchers: [],
      rounding: 0,
      totals: documentTotals(body, regime),
    };
    return makePdf('draftPdf', body, settlement, settings, today, logo);
  }, [replica, type, language, settings, logo]);
}
