import type { Content, ContentTable, TDocumentDefinitions } from 'pdfmake/interfaces';
import { formatDay, type Day } from '../../../kernel/dates';
import type { Language } from '../../../kernel/labels';
import { COLOR, mm, plainLayout } from '../../accounting/pdf/sheet';
import type { Business, Config } from '../../settings/config';
import { addressOf } from '../wine-facts';
import { winePdfLabels } from './labels';

/** What the data sheet and the price list share. It is plain data, so that it can be handed to a worker. */
export interface Leaflet {
  business: Business;
  color: string;
  demo: boolean;
  language: Language;
  today: Day;
}

export function leafletOf({ shop, accounting, demo }: Config, language: Language, today: Day): Leaflet {
  return { business: shop.info, color: accounting.pdf.color, demo, language, today };
}

const MARGIN = mm(20);
export const LEAFLET_WIDTH = mm(210) - 2 * MARGIN;

export const ruled = (padding: number): ContentTable['layout'] => ({
  ...plainLayout(padding),
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  hLineColor: () => COLOR.rule,
});

export function leafletPdf(leaflet: Leaflet, title: string, content: Content[]): TDocumentDefinitions {
  const { business, color, demo, language, today } = leaflet;
  const contact = [addressOf(business), business.phone, business.email].filter(Boolean).join(' · ');
  const notes = [winePdfLabels.asOf(formatDay(today)), ...(demo ? [winePdfLabels.demo] : [])];
  return {
    info: { title, author: business.title },
    language,
    pageSize: 'A4',
    pageMargins: [MARGIN, mm(30), MARGIN, mm(26)],
    defaultStyle: { fontSize: 10, color: COLOR.ink },
    styles: {
      title: { fontSize: 24, color },
      heading: { fontSize: 12, bold: true, color },
      muted: { color: COLOR.muted },
      small: { fontSize: 8, color: COLOR.muted },
    },
    header: {
      margin: [MARGIN, mm(14), MARGIN, 0],
      stack: [
        { text: business.title.toUpperCase(), fontSize: 9, bold: true, characterSpacing: 1.5, color },
        { canvas: [{ type: 'line', x1: 0, y1: 5, x2: LEAFLET_WIDTH, y2: 5, lineWidth: 0.8, lineColor: color }] },
      ],
    },
    footer: (number, count) => ({
      margin: [MARGIN, mm(7), MARGIN, 0],
      style: 'small',
      stack: [contact, [...notes, winePdfLabels.page(number, count)].map((note) => note[language]).join(' · ')],
    }),
    content,
  };
}
