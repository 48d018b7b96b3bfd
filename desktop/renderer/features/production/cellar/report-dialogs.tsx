import { Button, Group, Radio, Stack, Textarea, TextInput } from '@mantine/core';
import { entryFields } from '@presshaus/shared/features/production/labels';
import type { WorkItem } from '@presshaus/shared/features/production/production-plan';
import { AppError, invalidField, type Problem } from '@presshaus/shared/kernel/errors';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { parseNumber } from '@presshaus/shared/kernel/numbers';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { Dialog } from '../../../kit/dialog';
import { kitLabels } from '../../../kit/labels';
import { attempt } from '../../../kit/notify';
import { cellarLabels as labels } from '../labels';
import { QUANTITY_PLACES } from '../plan-lists';
import type { Report } from './use-report';

interface ReportProps {
  /** The plan's. */
  title: string;
  report: Report;
  onClose: () => void;
}

interface ReportFormProps extends Omit<ReportProps, 'report'> {
  /** An error that names fields is shown at them. */
  save: () => Promise<unknown>;
  children: (errorAt: (field: string) => string | undefined) => ReactNode;
}

function ReportForm({ title, save, onClose, children }: ReportFormProps): ReactNode {
  const t = useText();
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const [isBusy, setBusy] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    // A wet finger taps twice, and that must not count the bottles twice.
    if (isBusy) return;
    setBusy(true);
    attempt(async () => {
      try {
        await save();
        onClose();
      } catch (error) {
        setBusy(false);
        if (!(error instanceof AppError) || error.problems.length === 0) throw error;
        setProblems(error.problems);
      }
    });
  };
  const errorAt = (field: string): string | undefined => {
    const problem = problems.find((each) => each.field === field);
    return problem && t(problem.text);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit} noValidate>
        <Stack>
          {children(errorAt)}
          <Group grow>
            <Button size="xl" px="xs" variant="default" onClick={onClose}>
              {t(kitLabels.cancel)}
            </Button>
            <Button size="xl" px="xs" type="submit">
              {t(labels.save)}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}

export function NoteDialog({ report, ...dialog }: ReportProps): ReactNode {
  const t = useText();
  const [text, setText] = useState('');
  return (
    <ReportForm {...dialog} save={() => report({ kind: 'note', text })}>
      {(errorAt) => (
        <Textarea
          size="lg"
          rows={4}
          data-autofocus
          label={t(entryFields.text)}
          error={errorAt('text')}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      )}
    </ReportForm>
  );
}

interface QuantityProps extends ReportProps {
  items: readonly WorkItem[];
  /** The lot that was last reported for an item. */
  lotOf: (item: string | null) => string;
}

export function QuantityDialog({ items, lotOf, report, ...dialog }: QuantityProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [chosen, setChosen] = useState(items[0]?.uuid ?? null);
  const [typed, setTyped] = useState<Partial<Record<'amount' | 'lot' | 'title' | 'unit', string>>>({});
  const item = items.find(({ uuid }) => uuid === chosen);
  const values = { amount: '', lot: lotOf(chosen), title: '', unit: '', ...typed };

  const save = (): Promise<unknown> => {
    const amount = values.amount.trim()
      ? parseNumber(values.amount, QUANTITY_PLACES, language)
      : { problem: problemLabels.required };
    if ('problem' in amount) throw invalidField('amount', amount.problem);
    const { title, unit } = item ?? values;
    return report({
      kind: 'quantity',
      item: chosen,
      product: item?.product,
      title,
      unit,
      amount: amount.value,
      lot: values.lot,
    });
  };

  return (
    <ReportForm {...dialog} save={save}>
      {(errorAt) => {
        const field = (key: keyof typeof values): object => ({
          ...{ size: 'lg', autoComplete: 'off', label: t(entryFields[key]), error: errorAt(key), value: values[key] },
          onChange: ({ target }: { target: HTMLInputElement }) => setTyped({ ...typed, [key]: target.value }),
        });
        return (
          <>
            {items.length > 0 && (
              <Radio.Group
                size="lg"
                label={t(entryFields.title)}
                value={chosen ?? ''}
                onChange={(uuid) => setChosen(uuid || null)}
              >
                {[...items, { uuid: '', title: t(labels.otherProduct) }].map(({ uuid, title }) => (
                  <Radio key={uuid} className="cellar-choice" value={uuid} label={title || dialog.title} />
                ))}
              </Radio.Group>
            )}
            {!item && <TextInput {...field('title')} />}
            <Group grow align="start">
              <TextInput
                {...field('amount')}
                inputMode="decimal"
                data-autofocus
                rightSection={item?.unit}
                rightSectionWidth={72}
              />
              {!item && <TextInput {...field('unit')} />}
            </Group>
            <TextInput {...field('lot')} autoCapitalize="characters" />
          </>
        );
      }}
    </ReportForm>
  );
}
