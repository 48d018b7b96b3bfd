import { Button, Pagination, SegmentedControl } from '@mantine/core';
import { causesOf, failedRowsSheet } from '@presshaus/shared/tables/failed-rows';
import type { Stored } from '@presshaus/shared/tables/importer';
import { outcomeLabels } from '@presshaus/shared/tables/labels';
import { useMemo, useState, type ReactNode } from 'react';
import { currentLanguage, useText } from '../../data/language';
import { kitLabels } from '../labels';
import { downloadSpreadsheet } from '../list/spreadsheet';
import { attempt } from '../notify';
import { Section, sectionButton } from '../page';
import { SmallTable } from '../small-table';
import { importLabels as labels } from './labels';
import type { ImportState } from './use-import';

const PAGE_SIZE = 25;

interface Line extends Stored {
  key: string;
  row: number | null;
  more?: number[] | undefined;
  entry: string;
}

interface ImportReportProps<Item> {
  state: ImportState<Item>;
  titleOf: (record: Item) => string;
}

async function saveFailedRows(
  { file, cellsOf }: ImportState<unknown>,
  failed: readonly Line[],
  name: string,
): Promise<void> {
  const causes = causesOf(failed);
  const rows = await cellsOf([...causes.keys()]);
  return downloadSpreadsheet(name, rows, failedRowsSheet(file?.headings ?? [], rows, causes, currentLanguage()));
}

/** Before the import it has only the rows that cannot be read; afterwards, every row. */
export function ImportReport<Item>({ state, titleOf }: ImportReportProps<Item>): ReactNode {
  const { file, reading, results } = state;
  const t = useText();
  const [{ only, page }, setView] = useState({ only: '', page: 1 });
  const lines = useMemo(() => {
    if (!reading) return [];
    const unread = reading.problems.map(({ row, entry, text: note }, index): Line => {
      return { key: `problem ${index}`, row, entry, outcome: 'failed', note };
    });
    const stored = reading.records.flatMap(({ row, more, record }, index): Line[] => {
      const result = results[index];
      return result ? [{ key: String(index), row, more, entry: titleOf(record), ...result }] : [];
    });
    return [...unread, ...stored].sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  }, [reading, results, titleOf]);
  if (!file || lines.length === 0) return null;

  const withOutcome = (wanted: string): Line[] => lines.filter(({ outcome }) => wanted === '' || outcome === wanted);
  const [shown, failed] = [withOutcome(only), withOutcome('failed')];
  const choices = Object.entries({ '': kitLabels.all, ...outcomeLabels }).flatMap(([value, label]) => {
    const count = withOutcome(value).length;
    return count > 0 ? { value, label: `${t(label)}: ${count}` } : [];
  });
  const name = t(labels.failedName(file.name.replace(/\.\w+$/, '')));
  const saveButton = failed.length > 0 && file.headings && (
    <Button {...sectionButton} onClick={() => attempt(() => saveFailedRows(state, failed, name))}>
      {t(labels.failedRows)}
    </Button>
  );
  return (
    <Section title={t(results.length > 0 ? labels.report : outcomeLabels.failed)} actions={saveButton}>
      {results.length > 0 && (
        <SegmentedControl
          style={{ flexWrap: 'wrap' }}
          aria-label={t(labels.outcome)}
          data={choices}
          value={only}
          onChange={(value) => setView({ only: value, page: 1 })}
        />
      )}
      <SmallTable
        items={shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        keyOf={({ key }) => key}
        columns={[
          { label: labels.row, align: 'end', cell: ({ row }) => row },
          { label: labels.entry, cell: ({ entry }) => entry },
          { label: labels.outcome, cell: ({ row, outcome }) => row && t(outcomeLabels[outcome]) },
          { label: labels.note, cell: ({ note }) => note && t(note) },
        ]}
      />
      <Pagination
        size="sm"
        hideWithOnePage
        withControls={false}
        total={Math.ceil(shown.length / PAGE_SIZE)}
        value={page}
        getItemProps={(number) => ({ 'aria-label': t(labels.page(number)) })}
        onChange={(number) => setView({ only, page: number })}
      />
    </Section>
  );
}
