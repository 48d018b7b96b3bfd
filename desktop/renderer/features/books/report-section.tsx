import { Button } from '@mantine/core';
import { formatCell, tableCsv, type ReportCell, type ReportTable } from '@presshaus/shared/features/books/report-table';
import { text } from '@presshaus/shared/kernel/labels';
import { asUtf8 } from '@presshaus/shared/tables/write-csv';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import { download } from '../../kit/download';
import { Hint, Section, sectionButton } from '../../kit/page';
import { SmallTable } from '../../kit/small-table';
import { labels } from './labels';

/** A longer one is cut on the screen, and whole in its files. */
const ROWS_SHOWN = 100;

export function ReportSection({ table, file }: { table: ReportTable; file: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { key, title, hint, columns, rows, foot } = table;
  const shown = [...rows.slice(0, ROWS_SHOWN), ...(foot ? [foot] : [])];
  const cell = (row: ReportCell[], at: number): ReactNode => {
    const value = formatCell(row[at] ?? '', language);
    return row === foot && value ? <b>{value}</b> : value;
  };
  const save = (
    <Button
      {...sectionButton}
      aria-label={`${title}: CSV`}
      onClick={() => download(`${file}_${key}.csv`, asUtf8(tableCsv(table)), 'text/csv')}
    >
      CSV
    </Button>
  );
  return (
    <Section title={title} actions={rows.length > 0 && save}>
      {hint && <Hint>{hint}</Hint>}
      {rows.length === 0 ? (
        <Hint>{t(labels.nothing)}</Hint>
      ) : (
        <SmallTable
          items={shown}
          keyOf={(row) => String(shown.indexOf(row))}
          columns={columns.map(({ label, isFigure }, at) => ({
            ...{ label: text(label, label), cell: (row: ReportCell[]) => cell(row, at) },
            ...(isFigure && { align: 'end' as const }),
          }))}
        />
      )}
      {rows.length > ROWS_SHOWN && <Hint>{t(labels.moreInFile(rows.length - ROWS_SHOWN))}</Hint>}
    </Section>
  );
}
