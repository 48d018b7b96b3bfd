import './line-editor.css';
import { ActionIcon, Button, Input } from '@mantine/core';
import { lineTotal } from '@presshaus/shared/features/accounting/document-totals';
import { documentLine, type DocumentBody, type DocumentLine } from '@presshaus/shared/features/accounting/draft';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { vatRateOf } from '@presshaus/shared/features/catalog/vat-rates';
import { HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { IconPlus, IconX } from '@tabler/icons-react';
import { memo, useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import type { Editor } from '../../kit/editor/use-editor';
import { LongTextField, TextField } from '../../kit/fields/basic-fields';
import type { FieldProps } from '../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../kit/fields/number-fields';
import { Money } from '../../kit/money';
import { useConfig } from '../settings/use-config';
import { labels } from './labels';

const STANDARD_RATE = 20;
const NO_PROBLEMS: readonly Problem[] = [];

export function LineEditor({ editor }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  const { shop } = useConfig();
  const [added, setAdded] = useState<string>();
  const { items } = editor.value;
  const problem = editor.problemAt('items');

  const add = (): void => {
    const usual = vatRateOf({ vat_groups: [] }, shop, HOME_COUNTRY);
    const vat_rate = items.at(-1)?.vat_rate ?? ('value' in usual ? usual.value : STANDARD_RATE);
    const line = { ...documentLine.parse({ vat_rate: 0 }), vat_rate };
    setAdded(line.uuid);
    editor.change((body) => ({ ...body, items: [...body.items, line] }));
  };

  return (
    <>
      {items.length > 0 && (
        <div className="document-line" aria-hidden>
          <span style={{ gridArea: 'title' }}>{t(documentFields.title)}</span>
          <span style={{ gridArea: 'amount' }}>{t(documentFields.amount)}</span>
          <span style={{ gridArea: 'price' }}>{t(documentFields.price)}</span>
          <span style={{ gridArea: 'rate' }}>{t(documentFields.vat_rate)}</span>
          <span style={{ gridArea: 'total' }}>{t(labels.total)}</span>
        </div>
      )}
      {items.map((line, index) => {
        const problems = editor.problems.filter(({ field }) => field.startsWith(`items.${index}.`));
        const shown = problems.length > 0 ? problems : NO_PROBLEMS;
        return (
          <LineRow
            key={line.uuid}
            line={line}
            index={index}
            problems={shown}
            isNew={line.uuid === added}
            change={editor.change}
          />
        );
      })}
      {problem && <Input.Error>{t(problem)}</Input.Error>}
      <Button variant="subtle" size="compact-sm" mr="auto" leftSection={<IconPlus size={15} />} onClick={add}>
        {t(labels.addLine)}
      </Button>
    </>
  );
}

interface LineRowProps {
  line: DocumentLine;
  index: number;
  problems: readonly Problem[];
  isNew: boolean;
  change: Editor<DocumentBody>['change'];
}

/** Memoised, so that a keystroke renders one line however many there are. */
const LineRow = memo(function LineRow({ line, index, problems, isNew, change }: LineRowProps): ReactNode {
  const t = useText();
  const replace = (next: (current: DocumentLine) => DocumentLine[]): void =>
    change((body) => ({ ...body, items: body.items.flatMap((item) => (item.uuid === line.uuid ? next(item) : item)) }));
  const field = <Key extends keyof DocumentLine & keyof typeof documentFields>(
    key: Key,
  ): FieldProps<DocumentLine[Key]> & { hideLabel: true } => ({
    label: documentFields[key],
    hideLabel: true,
    value: line[key],
    onChange: (value) => replace((current) => [{ ...current, [key]: value }]),
    problem: problems.find((problem) => problem.field === `items.${index}.${key}`)?.text,
  });

  return (
    <div className="document-line" role="group" aria-label={t(labels.line(index + 1))}>
      <div style={{ gridArea: 'title' }}>
        <TextField {...field('title')} placeholder={documentFields.title} autoFocus={isNew} />
      </div>
      <div style={{ gridArea: 'amount' }}>
        <NumberField {...field('amount')} places={3} live />
      </div>
      <div style={{ gridArea: 'price' }}>
        <MoneyField {...field('price')} live />
      </div>
      <div style={{ gridArea: 'rate' }}>
        <NumberField {...field('vat_rate')} places={2} live />
      </div>
      <div style={{ gridArea: 'description' }}>
        <LongTextField {...field('description')} placeholder={documentFields.description} rows={1} />
      </div>
      <div className="document-line-total" style={{ gridArea: 'total' }}>
        <Money cents={lineTotal(line)} />
      </div>
      <ActionIcon
        variant="subtle"
        color="gray"
        mt={4}
        style={{ gridArea: 'remove' }}
        aria-label={t(labels.removeLine)}
        onClick={() => replace(() => [])}
      >
        <IconX size={15} />
      </ActionIcon>
    </div>
  );
});
