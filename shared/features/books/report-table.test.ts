import { expect, test } from 'vitest';
import { text } from '../../kernel/labels';
import { reportTable } from './report-table';

test('the row of sums says what it is, in the report’s language', () => {
  const { foot } = reportTable<number>(
    { key: 'sales', title: text('Umsatz', 'Sales'), language: 'en' },
    [120, 80],
    [
      { label: text('Art', 'Kind'), value: () => 'Wine' },
      { label: text('Betrag', 'Amount'), value: (cents) => ({ cents }), summed: true },
    ],
  );
  expect(foot).toEqual(['Total', { cents: 200 }]);
});
