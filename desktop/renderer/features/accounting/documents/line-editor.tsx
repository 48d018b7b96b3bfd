import './line-editor.css';
import { Button, Group, Input, Text } from '@mantine/core';
import { isItem, type DocumentLine } from '@presshaus/shared/features/accounting/document-line';
import { MAX_LINES, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { vatRateOf } from '@presshaus/shared/features/catalog/vat-rates';
import { HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { IconHeading, IconPlus } from '@tabler/icons-react';
import { useCallback, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { offerUndo } from '../../../kit/notify';
import { useConfig } from '../../settings/use-config';
import { labels } from '../labels';
import { editorLabels } from './labels';
import { insertLine, moveLine, newLine, removeLine } from './line-actions';
import { LineRow } from './line-row';

const STANDARD_RATE = 20;
const NO_PROBLEMS: readonly Problem[] = [];

function problemsByLine(problems: readonly Problem[]): Map<string, Problem[]> {
  const byLine = new Map<string, Problem[]>();
  for (const problem of problems) {
    const [list, index = ''] = problem.field.split('.');
    if (list === 'items') byLine.set(index, [...(byLine.get(index) ?? []), problem]);
  }
  return byLine;
}

export function LineEditor({ editor }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  const { shop } = useConfig();
  const list = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState<string>();
  const {
    change,
    value: { items, type, vat_type },
  } = editor;
  const isMirror = type === 'correction';
  const problems = problemsByLine(editor.problems);
  const problem = items.length >= MAX_LINES ? editorLabels.lineLimit(MAX_LINES) : editor.problemAt('items');

  const add = (kind: DocumentLine['kind'], index = items.length): void => {
    const usual = vatRateOf({ vat_groups: [] }, shop, HOME_COUNTRY);
    const line = newLine(kind, items.findLast(isItem)?.vat_rate ?? ('value' in usual ? usual.value : STANDARD_RATE));
    setAdded(line.uuid);
    change(insertLine(line, index));
  };

  const remove = useCallback(
    (line: DocumentLine, index: number): void => {
      flushSync(() => change(removeLine(line.uuid)));
      const rows = list.current?.querySelectorAll('[data-line]');
      (rows?.[index] ?? rows?.[index - 1])?.querySelector<HTMLElement>('input:enabled')?.focus();
      if (line.title) offerUndo(editorLabels.lineRemoved, () => Promise.resolve(change(insertLine(line, index))));
    },
    [change],
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const index = items.findIndex(({ uuid }) => uuid === target.closest<HTMLElement>('[data-line]')?.dataset.line);
    const line = items[index];
    if (!line || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (event.altKey && (event.key === 'ArrowUp' || event.key === 'ArrowDown')) {
      flushSync(() => change(moveLine(line.uuid, event.key === 'ArrowUp' ? -1 : 1)));
      target.focus();
    } else if (event.altKey && event.key === 'Delete') remove(line, index);
    else if (event.key === 'Enter' && target.matches('input:valid') && !isMirror) add('item', index + 1);
    else return;
    event.preventDefault();
  };

  const heads = {
    title: documentFields.title,
    amount: isMirror ? editorLabels.returned : documentFields.amount,
    unit: documentFields.unit,
    price: documentFields.price,
    discount: documentFields.discount,
    rate: documentFields.vat_rate,
    total: labels.total,
  };

  return (
    <>
      <div ref={list} className="document-lines" onKeyDown={onKeyDown} hidden={items.length === 0}>
        <div className="document-line" aria-hidden>
          {Object.entries(heads).map(([gridArea, label]) => (
            <span key={gridArea} style={{ gridArea }}>
              {t(label)}
            </span>
          ))}
        </div>
        {items.map((line, index) => (
          <LineRow
            key={line.uuid}
            {...{ line, index, isMirror, change, remove }}
            vatType={vat_type}
            problems={problems.get(String(index)) ?? NO_PROBLEMS}
            isNew={line.uuid === added}
          />
        ))}
      </div>
      {problem && <Input.Error>{t(problem)}</Input.Error>}
      {!isMirror && (
        <Group gap="xs">
          <Button variant="light" size="compact-sm" leftSection={<IconPlus size={15} />} onClick={() => add('item')}>
            {t(editorLabels.addLine)}
          </Button>
          <Button
            variant="subtle"
            size="compact-sm"
            leftSection={<IconHeading size={15} />}
            onClick={() => add('heading')}
          >
            {t(editorLabels.addHeading)}
          </Button>
        </Group>
      )}
      <Text size="xs" c="dimmed" visibleFrom="sm">
        {t(editorLabels.keys)}
      </Text>
    </>
  );
}
