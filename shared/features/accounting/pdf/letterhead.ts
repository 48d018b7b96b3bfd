import type { Content } from 'pdfmake/interfaces';
import { addressLines, addressName, type Address } from '../../../kernel/address';
import { countryName, HOME_COUNTRY } from '../../../kernel/countries';
import { isPrintableImage } from '../printable-image';
import { pdfLabels } from './labels';
import { facts, MARGIN, mm, plainLayout, WIDTH, type Fact, type Stationery } from './sheet';

/** The part of the page that a DL or C5/6 envelope's window shows, with room for the sheet to slide. */
const WINDOW = { top: mm(50), height: mm(42), width: mm(80) };
const GAP = mm(13);
const ASIDE = WIDTH - WINDOW.width - GAP;
const LONG_NAME = 50;
const LOGO: [width: number, height: number] = [mm(70), mm(24)];

export interface Addressed extends Stationery {
  address: Address;
  /** The person that it is for. */
  attention: string;
  /** Beside the address: number, date and the like. */
  facts: readonly Fact[];
}

/** Seller, recipient and key facts. The heights are least heights: too much text moves the rest down, never over it. */
export function letterhead(sheet: Addressed): Content {
  return {
    table: {
      widths: [WINDOW.width, GAP, ASIDE],
      heights: [WINDOW.top - MARGIN.top, WINDOW.height],
      body: [
        [sellerName(sheet), '', sellerDetails(sheet)],
        [recipient(sheet), '', { stack: [facts(sheet.facts, mm(30), ASIDE)], alignment: 'right', marginTop: mm(6) }],
      ],
    },
    layout: plainLayout(0),
  };
}

function sellerAddress({ seller, address, language }: Addressed): string[] {
  const isAtHome = seller.country === HOME_COUNTRY && address.country === HOME_COUNTRY;
  const country = isAtHome ? '' : countryName(seller.country, language);
  return [seller.address, `${seller.zip} ${seller.city}`.trim(), country].filter(Boolean);
}

function senderLine(sheet: Addressed): string {
  return [sheet.seller.title, ...sellerAddress(sheet)].filter(Boolean).join(' · ');
}

/** The name stands in for a logo that is missing or broken. */
function sellerName({ seller: { title }, logo }: Addressed): Content {
  if (logo && isPrintableImage(logo)) return { image: logo, fit: LOGO };
  return { text: title, style: 'accent', bold: true, fontSize: title.length > LONG_NAME ? 11 : 18, lineHeight: 1 };
}

function sellerDetails(sheet: Addressed): Content {
  const { title, phone, email, uid } = sheet.seller;
  const lines = [title, ...sellerAddress(sheet), phone, email, uid && pdfLabels.sellerUid(uid)[sheet.language]];
  return { stack: lines.filter(Boolean), style: 'small', alignment: 'right' };
}

function recipient(sheet: Addressed): Content {
  const { address, attention, language } = sheet;
  const lines = addressLines(address, language);
  const isNamed = !attention || lines.includes(attention);
  const afterName = addressName(address) ? 1 : 0;
  return [
    { text: senderLine(sheet), style: 'muted', fontSize: 6.5, marginBottom: mm(3) },
    {
      stack: isNamed ? lines : lines.toSpliced(afterName, 0, pdfLabels.attention(attention)[language]),
      fontSize: 10.5,
      lineHeight: 1.1,
    },
  ];
}
