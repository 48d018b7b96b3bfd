import type { Content, ContentTable, StyleDictionary } from 'pdfmake/interfaces';
import type { Language } from '../../../kernel/labels';
import type { Business } from '../../settings/config';
import type { Letterhead } from '../accounting-settings';
import type { IssuedContent } from '../issued-document';

/** What all of the business's letters have in common. */
export interface Stationery {
  language: Language;
  seller: Business;
  letterhead: Letterhead;
  /** The image that `letterhead.logo` names, as a data URL. */
  logo?: string | undefined;
  demo: boolean;
}

type Bookkeeping = 'number' | 'series' | 'run' | 'serial' | 'drafted' | 'count' | 'previous' | 'draft' | 'issued_at';

/** What a document's PDF shows. A draft has no number. */
export type Sheet = Omit<IssuedContent, Bookkeeping> & Stationery & { number: string | null };

/** Millimetres as PDF points. */
export const mm = (length: number): number => (length * 72) / 25.4;

export const MARGIN = { left: mm(25), top: mm(18), right: mm(20), bottom: mm(24) };

/** Columns take fixed parts of this. pdfmake would widen a flexible one to its longest word, off the page. */
export const WIDTH = mm(210) - MARGIN.left - MARGIN.right;

export const COLOR = { ink: '#231f20', muted: '#6b6466', rule: '#ddd6d8', tint: '#f6f5f4' };

export function stylesOf({ color }: Letterhead): StyleDictionary {
  return {
    muted: { color: COLOR.muted },
    small: { color: COLOR.muted, fontSize: 8 },
    accent: { color },
    head: { color, fontSize: 8, bold: true },
  };
}

export type Fact = [label: string, value: string | null];

/** Labels beside their values. A pair without a value is left out. */
export function facts(pairs: readonly Fact[], labelWidth: number, width: number): Content {
  const body = pairs.flatMap(([label, value]) =>
    value ? [[{ text: label, style: 'muted', alignment: 'left' as const }, { text: value }]] : [],
  );
  if (body.length === 0) return '';
  return { table: { widths: [labelWidth, width - labelWidth], body }, layout: plainLayout(1) };
}

/** A paragraph for each text that is not blank. */
export function paragraphs(...texts: (string | null | false)[]): Content[] {
  return texts.flatMap((text) => (text && text.trim() ? [{ text: text.trim(), marginTop: mm(5) }] : []));
}

/** A table with no rules, whose columns are exactly as wide as stated. */
export function plainLayout(rowPadding: number): Exclude<ContentTable['layout'], string | undefined> {
  return {
    hLineWidth: () => 0,
    vLineWidth: () => 0,
    paddingLeft: () => 0,
    paddingRight: () => 0,
    paddingTop: () => rowPadding,
    paddingBottom: () => rowPadding,
  };
}
