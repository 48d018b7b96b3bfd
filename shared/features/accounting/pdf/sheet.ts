import type { Content, ContentTable, StyleDictionary } from 'pdfmake/interfaces';
import type { IssuedContent } from '../issued-document';

/** What a PDF shows. A draft has no number. */
export type Sheet = Omit<
  IssuedContent,
  'number' | 'series' | 'serial' | 'drafted' | 'count' | 'previous' | 'draft' | 'issued_at'
> & {
  number: string | null;
};

/** Millimetres as PDF points. */
export const mm = (length: number): number => (length * 72) / 25.4;

export const MARGIN = { left: mm(25), top: mm(18), right: mm(20), bottom: mm(24) };

/** Columns take fixed parts of this. pdfmake would widen a flexible one to its longest word, off the page. */
export const WIDTH = mm(210) - MARGIN.left - MARGIN.right;

export const COLOR = { wine: '#7a2540', ink: '#231f20', muted: '#6b6466', rule: '#ddd6d8', tint: '#f8f3f4' };

export const styles: StyleDictionary = {
  muted: { color: COLOR.muted },
  small: { color: COLOR.muted, fontSize: 8 },
  head: { color: COLOR.wine, fontSize: 8, bold: true },
};

/** Labels beside their values. A pair without a value is left out. */
export function facts(pairs: [label: string, value: string | null][], labelWidth: number, width: number): Content {
  const body = pairs.flatMap(([label, value]) =>
    value ? [[{ text: label, style: 'muted', alignment: 'left' as const }, { text: value }]] : [],
  );
  return { table: { widths: [labelWidth, width - labelWidth], body }, layout: plainLayout(1) };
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
