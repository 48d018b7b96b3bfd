import { Button, Stack } from '@mantine/core';
import { bulkChanges, type BulkEdit, type Change } from '@presshaus/shared/features/catalog/bulk-edit';
import { color } from '@presshaus/shared/features/catalog/color';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { product } from '@presshaus/shared/features/catalog/product';
import { textOf } from '@presshaus/shared/kernel/errors';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { choicesOf, SelectField, SwitchField } from '../../../kit/fields/basic-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RecordsField } from '../../../kit/fields/record-fields';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Hint, Notice } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { useConfig } from '../../settings/use-config';
import { CatalogTagsField, DiscountGroupsField, GroupsField } from '../catalog-fields';
import { TaxAndShippingField } from '../product/price-section';
import { saveWithUndo } from '../save-changes';
import { bulkActionLabels, bulkLabels } from './labels';

type Action = keyof typeof bulkActionLabels;

/** Each as it starts. A number that is not typed yet is NaN. */
const edits: Record<Action, BulkEdit> = {
  percent: { kind: 'percent', value: NaN, step: 1 },
  amount: { kind: 'amount', value: NaN },
  price: { kind: 'price', value: NaN },
  show: { kind: 'set', fields: { offline: false } },
  hide: { kind: 'set', fields: { offline: true } },
  markSale: { kind: 'set', fields: { sale: true } },
  unmarkSale: { kind: 'set', fields: { sale: false } },
  markNew: { kind: 'set', fields: { new: true } },
  unmarkNew: { kind: 'set', fields: { new: false } },
  addGroups: { kind: 'add', key: 'product_groups', entries: [] },
  removeGroups: { kind: 'remove', key: 'product_groups', entries: [] },
  addDiscounts: { kind: 'add', key: 'discount_groups', entries: [] },
  removeDiscounts: { kind: 'remove', key: 'discount_groups', entries: [] },
  addTags: { kind: 'add', key: 'tags', entries: [] },
  removeTags: { kind: 'remove', key: 'tags', entries: [] },
  addColors: { kind: 'add', key: 'colors', entries: [] },
  removeColors: { kind: 'remove', key: 'colors', entries: [] },
  vatGroup: { kind: 'set', fields: { vat_groups: [] } },
  shippingGroup: { kind: 'set', fields: { shipping_groups: [] } },
};

const PREVIEWED = 6;

function plan(work: () => Change[]): { changes: Change[]; problem?: Text } {
  try {
    return { changes: work() };
  } catch (error) {
    return { changes: [], problem: textOf(error) };
  }
}

export function BulkDialog({ ids, onClose }: { ids: string[]; onClose: () => void }): ReactNode {
  const t = useText();
  const [{ replica }, rows] = [useWorkspace(), useRows(product)];
  const [{ action, edit }, setChoice] = useState({ action: 'percent' as Action, edit: edits.percent });
  const isOfPrice = 'value' in edit;
  const isUnfinished = isOfPrice && Number.isNaN(edit.value);
  const { changes, problem } = plan(() => (isUnfinished ? [] : bulkChanges(rows, ids, edit)));
  const apply = (event: SubmitEvent): void => {
    event.preventDefault();
    onClose();
    attempt(() => saveWithUndo(replica, changes, bulkLabels.changed(changes.length)));
  };

  return (
    <Dialog title={t(bulkLabels.edit(ids.length))} size="lg" onClose={onClose}>
      <form onSubmit={apply} noValidate>
        <Stack>
          <SelectField
            label={bulkLabels.action}
            autoFocus
            choices={choicesOf(bulkActionLabels)}
            value={action}
            onChange={(next) => setChoice({ action: next, edit: edits[next] })}
          />
          <EditFields
            key={action}
            edit={edit}
            onChange={(next) => setChoice((now) => (now.action === action ? { action, edit: next } : now))}
          />
          {problem && <Notice tone="problem">{t(problem)}</Notice>}
          {isOfPrice && changes.length > 0 && (
            <SmallTable
              items={changes.slice(0, PREVIEWED)}
              keyOf={({ id }) => id}
              columns={[
                { label: productFields.title, cell: ({ before }) => before.title },
                { label: bulkLabels.before, align: 'end', cell: ({ before }) => <Money cents={before.price} /> },
                { label: bulkLabels.after, align: 'end', cell: ({ after }) => <Money cents={after.price} /> },
              ]}
            />
          )}
          <DialogButtons note={<Hint>{!problem && !isUnfinished && t(bulkLabels.willChange(changes.length))}</Hint>}>
            <Button type="submit" disabled={changes.length === 0}>
              {t(bulkLabels.apply)}
            </Button>
          </DialogButtons>
        </Stack>
      </form>
    </Dialog>
  );
}

function EditFields({ edit, onChange }: { edit: BulkEdit; onChange: (edit: BulkEdit) => void }): ReactNode {
  const { shop } = useConfig();
  if (edit.kind === 'set') {
    const key = (['vat_groups', 'shipping_groups'] as const).find((each) => each in edit.fields);
    if (!key) return null;
    const set = (uuids: string[]): void => onChange({ kind: 'set', fields: { [key]: uuids } });
    return (
      <TaxAndShippingField
        of={key}
        shop={shop}
        label={productFields[key]}
        value={edit.fields[key] ?? []}
        onChange={set}
      />
    );
  }
  if ('value' in edit) {
    const set = (value: number | null): void => onChange({ ...edit, value: value ?? NaN });
    const look = { label: bulkLabels[edit.kind], hint: bulkLabels.hints[edit.kind], live: true, onChange: set };
    if (edit.kind !== 'percent') return <MoneyField {...look} value={edit.value} whenEmpty={NaN} />;
    return (
      <>
        <NumberField {...look} value={Number.isNaN(edit.value) ? null : edit.value} places={2} whenEmpty={null} />
        <SwitchField
          label={bulkLabels.round}
          value={edit.step > 1}
          onChange={(rounds) => onChange({ ...edit, step: rounds ? 10 : 1 })}
        />
      </>
    );
  }
  const field = {
    label: productFields[edit.key],
    value: edit.entries,
    onChange: (entries: string[]) => onChange({ ...edit, entries }),
  };
  if (edit.key === 'product_groups') return <GroupsField {...field} />;
  if (edit.key === 'discount_groups') return <DiscountGroupsField {...field} />;
  return edit.key === 'tags' ? <CatalogTagsField {...field} /> : <RecordsField {...field} of={color} />;
}
