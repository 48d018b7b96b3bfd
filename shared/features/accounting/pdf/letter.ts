import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { locales } from '../../../kernel/labels';
import { sum } from '../../../kernel/money';
import { pdfLabels } from './labels';
import { letterhead, type Addressed } from './letterhead';
import { COLOR, MARGIN, mm, stylesOf, WIDTH } from './sheet';

const FOOTER = { fontSize: 7, lineHeight: 8.5, charactersPerLine: 70, maxLines: 6 };

export interface Letter extends Addressed {
  /** The heading, which also stands at the foot of each page. */
  title: string;
  /** Lines under the heading. Empty ones are left out. */
  subtitles: readonly string[];
  isDraft: boolean;
  created: Date;
}

/** Puts content on the business's paper, fit for a window envelope. It reads neither settings nor a clock. */
export function letterPdf(letter: Letter, content: Content[]): TDocumentDefinitions {
  const { title, seller, language, created } = letter;
  const footerLines = footerLinesOf(letter);
  // Counted for wide letters, so that the page's end never cuts the footer off.
  const footerRows = sum(footerLines.map((line) => Math.ceil(line.length / FOOTER.charactersPerLine)));
  return {
    pageSize: 'A4',
    pageMargins: [MARGIN.left, MARGIN.top, MARGIN.right, MARGIN.bottom + footerRows * FOOTER.lineHeight],
    info: { title, author: seller.title, creator: 'Presshaus', creationDate: created },
    language: locales[language],
    defaultStyle: { font: 'Roboto', fontSize: 9.5, lineHeight: 1.15, color: COLOR.ink },
    styles: stylesOf(letter.letterhead),
    background: foldMarks,
    footer: (page, pages) => footer(letter, footerLines, page, pages),
    content: [letterhead(letter), heading(letter), ...content],
  };
}

function heading({ title, subtitles, language, isDraft, demo }: Letter): Content {
  const notices = [...(isDraft ? [pdfLabels.draftNotice] : []), ...(demo ? [pdfLabels.demoNotice] : [])];
  return {
    stack: [
      { text: title, fontSize: 16, bold: true },
      ...subtitles.filter(Boolean).map((text) => ({ text, fontSize: 11 })),
      ...notices.map((notice) => ({ text: notice[language], style: 'accent' })),
    ],
    marginTop: mm(6),
  };
}

function footerLinesOf({ letterhead: { footer } }: Letter): string[] {
  const lines = footer.split(/[\n\r]/).flatMap((line) => line.trim() || []);
  return lines.length > FOOTER.maxLines ? [lines.join(' · ')] : lines;
}

function footer({ title, seller, language }: Letter, lines: string[], page: number, pages: number): Content {
  const pageWidth = mm(95);
  const place = `${title} · ${pdfLabels.page(page, pages)[language]}`;
  const columns: Content = {
    columns: [
      { width: WIDTH - pageWidth, text: seller.title },
      { width: pageWidth, text: place, alignment: 'right' },
    ],
  };
  const own = { width: WIDTH, stack: [...lines], fontSize: FOOTER.fontSize, lineHeight: 1 };
  return {
    stack: lines.length > 0 ? [{ columns: [own], marginBottom: mm(1.5) }, columns] : [columns],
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
