import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Row } from '../../../kernel/entity';
import type { Language, Text } from '../../../kernel/labels';
import { mm } from '../../accounting/pdf/sheet';
import type { Product } from '../product';
import type { Wine } from '../wine';
import { nutritionFacts, wineFacts, type Fact } from '../wine-facts';
import { nutritionLabels } from '../wine-labels';
import { winePaths } from '../wine-paths';
import { winePdfLabels } from './labels';
import { LEAFLET_WIDTH, leafletPdf, ruled, type Leaflet } from './leaflet';

interface SheetPage {
  title: string;
  subtitle: string;
  description: string;
  wine: Wine;
  eLabel: string;
}

/** A page for each of the products that is a wine. It names no price, so that it does not go out of date. */
export function sheetPages(rows: readonly Row<Product>[], origin: string, language: Language): SheetPage[] {
  const isEnglish = language === 'en';
  return rows.flatMap(({ id, data }) =>
    data.wine
      ? {
          title: data.title,
          subtitle: (isEnglish && data.subtitle_en) || data.subtitle,
          description: (isEnglish && data.description_en) || data.description,
          wine: data.wine,
          eLabel: origin + winePaths.eLabel(id),
        }
      : [],
  );
}

const SIDE_WIDTH = mm(64);
const GAP = mm(10);
const MAIN_WIDTH = LEAFLET_WIDTH - SIDE_WIDTH - GAP;

function factTable(heading: Text, facts: Fact[], widths: number[], language: Language): Content[] {
  if (facts.length === 0) return [];
  const body = facts.map(([label, value]) => [{ text: label[language], style: 'muted' }, value]);
  return [
    { text: heading[language], style: 'heading', marginBottom: mm(2) },
    { table: { widths, body }, layout: ruled(4), marginBottom: mm(10) },
  ];
}

function pageOf({ title, subtitle, description, wine, eLabel }: SheetPage, { business, language }: Leaflet): Content[] {
  const details = wineFacts(wine, business, language);
  const main = factTable(winePdfLabels.details, details, [mm(32), MAIN_WIDTH - mm(32)], language);
  const side = [
    ...factTable(nutritionLabels.heading, nutritionFacts(wine, language), [mm(34), mm(30)], language),
    { qr: eLabel, eccLevel: 'M' as const, fit: mm(32) },
    { text: winePdfLabels.scan[language], style: 'small', marginTop: mm(3), link: eLabel },
  ];
  return [
    { text: title, style: 'title' },
    { text: subtitle, style: 'muted', fontSize: 13, marginTop: mm(1) },
    { text: description, fontSize: 11, lineHeight: 1.3, marginTop: mm(6), marginBottom: mm(10) },
    {
      columnGap: GAP,
      columns: [
        { width: MAIN_WIDTH, stack: main },
        { width: SIDE_WIDTH, stack: side },
      ],
    },
  ];
}

export function dataSheetPdf(leaflet: Leaflet, title: string, pages: SheetPage[]): TDocumentDefinitions {
  const content = pages.map((page, index): Content => ({
    stack: pageOf(page, leaflet),
    pageBreak: index > 0 ? 'before' : undefined,
  }));
  return leafletPdf(leaflet, `${winePdfLabels.dataSheet[leaflet.language]} ${title}`, content);
}
