import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { Day } from '../../../kernel/dates';
import { locales } from '../../../kernel/labels';
import type { Config } from '../../settings/config';
import { withDates } from '../issuing';
import type { DocumentBody } from '../draft';
import type { IssuedContent, Settlement } from '../issued-document';
import { accountingLabels, documentTypeLabels } from '../labels';
import { pdfLabels } from './labels';
import { letterhead } from './letterhead';
import { lineTable } from './line-table';
import { payment } from './payment';
import { COLOR, MARGIN, mm, styles, WIDTH, type Sheet } from './sheet';
import { sums } from './sums';

/** A preview of what issuing it today would give, however little is filled in. */
export function draftPdf(
  body: DocumentBody,
  settlement: Settlement,
  settings: Config,
  today: Day,
  _logo?: string,
): TDocumentDefinitions {
  const sheet: Sheet = {
    ...withDates(body, today),
    ...settlement,
    number: null,
    letterhead: settings.accounting.pdf,
    layout: 1,
    seller: settings.shop.info,
    demo: settings.demo,
  };
  const watermark = { text: accountingLabels.draft[body.language], color: COLOR.wine, opacity: 0.06, fontSize: 120 };
  return { ...layout(sheet, new Date(today)), watermark };
}

/** It reads neither settings nor a clock, so the same content gives the same bytes. */
export function issuedPdf(content: IssuedContent, _logo?: string): TDocumentDefinitions {
  return layout(content, new Date(content.issued_at));
}

function layout(sheet: Sheet, creationDate: Date): TDocumentDefinitions {
  return {
    pageSize: 'A4',
    pageMargins: [MARGIN.left, MARGIN.top, MARGIN.right, MARGIN.bottom],
    info: { title: titleOf(sheet), author: sheet.seller.title, creator: 'Presshaus', creationDate },
    language: locales[sheet.language],
    defaultStyle: { font: 'Roboto', fontSize: 9.5, lineHeight: 1.15, color: COLOR.ink },
    styles,
    background: foldMarks,
    footer: (page, pages) => footer(sheet, page, pages),
    content: [letterhead(sheet), heading(sheet), lineTable(sheet), sums(sheet), ...notes(sheet), ...payment(sheet)],
  };
}

function titleOf({ type, number, language }: Sheet): string {
  return `${documentTypeLabels[type][language]} ${number ?? `– ${accountingLabels.draft[language]}`}`;
}

function heading(sheet: Sheet): Content {
  const { language, number, demo } = sheet;
  const notices = [...(number === null ? [pdfLabels.draftNotice] : []), ...(demo ? [pdfLabels.demoNotice] : [])];
  return {
    stack: [
      { text: titleOf(sheet), fontSize: 16, bold: true },
      ...notices.map((notice) => ({ text: notice[language], color: COLOR.wine })),
    ],
    margin: [0, mm(6), 0, mm(5)],
  };
}

function notes({ language, exemption, seller, address, note }: Sheet): Content[] {
  const uids = [
    seller.uid && `${pdfLabels.ourUid[language]}: ${seller.uid}`,
    address.uid && `${pdfLabels.buyerUid[language]}: ${address.uid}`,
  ];
  const exempt = exemption && `${pdfLabels.exemption[exemption][language]}\n${uids.filter(Boolean).join(' · ')}`;
  return [exempt, note.trim()].flatMap((text) => (text ? [{ text, marginTop: mm(6) }] : []));
}

function footer(sheet: Sheet, page: number, pages: number): Content {
  const pageWidth = mm(85);
  const place = `${titleOf(sheet)} · ${pdfLabels.page(page, pages)[sheet.language]}`;
  return {
    columns: [
      { width: WIDTH - pageWidth, text: sheet.seller.title },
      { width: pageWidth, text: place, alignment: 'right' },
    ],
    style: 'small',
    margin: [MARGIN.left, mm(8), MARGIN.right, 0],
  };
}

/** Folded at these, the first page shows its address in the window. */
function foldMarks(page: number): Content {
  const heights = page === 1 ? [mm(105), mm(210)] : [];
  return {
    canvas: heights.map((y) => ({
      type: 'line',
      x1: mm(5),
      x2: mm(9),
      y1: y,
      y2: y,
      lineWidth: 0.4,
      lineColor: COLOR.muted,
    })),
  };
}
