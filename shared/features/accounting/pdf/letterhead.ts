import type { Content } from 'pdfmake/interfaces';
import { addressLines } from '../../../kernel/address';
import { countryName, HOME_COUNTRY } from '../../../kernel/countries';
import { formatDay } from '../../../kernel/dates';
import { documentFields } from '../labels';
import { pdfLabels } from './labels';
import { COLOR, facts, MARGIN, mm, plainLayout, WIDTH, type Sheet } from './sheet';

/** The part of the page that a DL or C5/6 envelope's window shows, with room for the sheet to slide. */
const WINDOW = { top: mm(50), height: mm(42), width: mm(80) };
const GAP = mm(13);
const ASIDE = WIDTH - WINDOW.width - GAP;
const LONG_NAME = 50;

/** Seller, recipient and key facts. The heights are least heights: too much text moves the rest down, never over it. */
export function letterhead(sheet: Sheet): Content {
  return {
    table: {
      widths: [WINDOW.width, GAP, ASIDE],
      heights: [WINDOW.top - MARGIN.top, WINDOW.height],
      body: [
        [sellerName(sheet), '', sellerDetails(sheet)],
        [recipient(sheet), '', keyFacts(sheet)],
      ],
    },
    layout: plainLayout(0),
  };
}

function sellerAddress({ seller, address, language }: Sheet): string[] {
  const isAtHome = seller.country === HOME_COUNTRY && address.country === HOME_COUNTRY;
  const country = isAtHome ? '' : countryName(seller.country, language);
  return [seller.address, `${seller.zip} ${seller.city}`.trim(), country].filter(Boolean);
}

function senderLine(sheet: Sheet): string {
  return [sheet.seller.title, ...sellerAddress(sheet)].filter(Boolean).join(' · ');
}

function sellerName({ seller: { title } }: Sheet): Content {
  return { text: title, color: COLOR.wine, bold: true, fontSize: title.length > LONG_NAME ? 11 : 18, lineHeight: 1 };
}

function sellerDetails(sheet: Sheet): Content {
  const { phone, email, uid } = sheet.seller;
  const lines = [...sellerAddress(sheet), phone, email, uid && pdfLabels.sellerUid(uid)[sheet.language]];
  return { stack: lines.filter(Boolean), style: 'small', alignment: 'right' };
}

function recipient(sheet: Sheet): Content {
  return [
    { text: senderLine(sheet), style: 'muted', fontSize: 6.5, marginBottom: mm(3) },
    { stack: addressLines(sheet.address, sheet.language), fontSize: 10.5, lineHeight: 1.1 },
  ];
}

function keyFacts({ language, number, date, delivery_date, parents, reference, address }: Sheet): Content {
  const pairs: Parameters<typeof facts>[0] = [
    [pdfLabels.number[language], number],
    [pdfLabels.date[language], formatDay(date)],
    [documentFields.delivery_date[language], delivery_date && formatDay(delivery_date)],
    [(parents.length > 0 ? pdfLabels.order : documentFields.reference)[language], reference],
    [pdfLabels.buyerUid[language], address.uid],
  ];
  return { stack: [facts(pairs, mm(34), ASIDE)], alignment: 'right', marginTop: mm(6) };
}
