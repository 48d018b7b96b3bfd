import { Button, SimpleGrid } from '@mantine/core';
import { vatTypeLabels } from '@presshaus/shared/features/accounting/labels';
import { item, printedLabel } from '@presshaus/shared/features/accounting/master-data/articles';
import { factor } from '@presshaus/shared/features/accounting/master-data/factor';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import type { DataOf, Entity, Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useRow, useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { blankOf } from '../../../kit/editor/blank';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import {
  ChecklistField,
  choicesOf,
  LongTextField,
  SelectField,
  TextField,
  UNITS,
} from '../../../kit/fields/basic-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import type { Column } from '../../../kit/list/list-table';
import { Money } from '../../../kit/money';
import { Hint, NotFoundPage, Section } from '../../../kit/page';
import { Attachments } from '../../files/attachments';
import { labels } from './labels';
import { MasterList, tabsOf } from './master-list';
import { MasterPage } from './master-page';

type Item = DataOf<typeof item>;
type Label = DataOf<typeof printedLabel>;

export const articleTabs = tabsOf('item', 'label', 'factor');

const titleColumn: Column<Row<Item>> = { label: masterDataFields.title, width: '2fr', cell: ({ data }) => data.title };
const priceColumn: Column<Row<Item>> = {
  label: masterDataFields.price,
  width: '90px',
  align: 'end',
  cell: ({ data }) => <Money cents={data.price} />,
};

export function ItemList(): ReactNode {
  const unit: Column<Row<Item>> = {
    label: masterDataFields.unit,
    width: '90px',
    wideOnly: true,
    cell: ({ data }) => data.unit,
  };
  return <MasterList entity={item} kind="item" tabs={articleTabs} columns={[titleColumn, unit, priceColumn]} />;
}

export function LabelList(): ReactNode {
  const own: Column<Row<Label>>[] = [
    {
      label: labels.size,
      width: '120px',
      wideOnly: true,
      cell: ({ data }) => data.width_mm && data.height_mm && `${data.width_mm} × ${data.height_mm} mm`,
    },
    { label: masterDataFields.material, width: '1fr', wideOnly: true, cell: ({ data }) => data.material },
  ];
  return (
    <MasterList entity={printedLabel} kind="label" tabs={articleTabs} columns={[titleColumn, ...own, priceColumn]} />
  );
}

interface EditorProps<Data> {
  id: string | undefined;
  /** What a new one starts from. */
  copy?: Data;
}

export function ItemEditor({ id, copy }: EditorProps<Item>): ReactNode {
  const editor = useEditor(item, {
    id,
    blank: () => copy ?? blankOf(item, 'title'),
    savesAtOnce: copy !== undefined,
  });
  return (
    <MasterPage editor={editor} kind="item" actions={editor.row && <CopyButton kind="item" id={editor.id} />}>
      <SellableSection editor={editor} />
    </MasterPage>
  );
}

export function LabelEditor({ id, copy }: EditorProps<Label>): ReactNode {
  const t = useText();
  const editor = useEditor(printedLabel, {
    id,
    blank: () => copy ?? blankOf(printedLabel, 'title'),
    savesAtOnce: copy !== undefined,
  });
  const { field, problemAt, value, row } = editor;
  const nextTier = (): Label['prices'][number] => ({
    uuid: newId(),
    from: (value.prices.at(-1)?.from ?? 50) * 2,
    price: value.prices.at(-1)?.price ?? value.price,
  });
  return (
    <MasterPage
      editor={editor}
      kind="label"
      actions={row && <CopyButton kind="label" id={editor.id} />}
      below={row && <Attachments subject={editor.id} title={labels.artwork} />}
    >
      <SellableSection editor={editor}>
        <SimpleGrid cols={{ base: 2, sm: 3 }}>
          <NumberField {...field('width_mm')} whenEmpty={null} />
          <NumberField {...field('height_mm')} whenEmpty={null} />
          <TextField {...field('material')} />
        </SimpleGrid>
      </SellableSection>
      <Section title={t(masterDataFields.prices)}>
        <Hint>{t(labels.tierHint)}</Hint>
        <RowsField
          {...field('prices')}
          problemAt={(path) => problemAt(`prices.${path}`)}
          addLabel={labels.addTier}
          oneLine
          blank={nextTier}
        >
          {(tier) => (
            <SimpleGrid cols={2} spacing="xs">
              <NumberField {...tier.field('from', masterDataFields.from)} autoFocus={tier.isNew} />
              <MoneyField {...tier.field('price', masterDataFields.price)} />
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
    </MasterPage>
  );
}

function SellableSection({
  editor: { field, row, value },
  children,
}: {
  editor: Pick<Editor<Item>, 'field' | 'value'> & { row: unknown };
  children?: ReactNode;
}): ReactNode {
  const factors = useRows(factor).filter(({ id, data }) => !data.archived || value.factors.includes(id));
  return (
    <Section>
      <TextField {...field('title')} required autoFocus={!row} />
      <LongTextField {...field('description')} />
      <SimpleGrid cols={2}>
        <MoneyField {...field('price')} whenEmpty={0} />
        <SelectField {...field('vat_type')} choices={choicesOf(vatTypeLabels)} />
        <NumberField {...field('vat_rate')} places={2} />
        <TextField {...field('unit')} list={UNITS} />
      </SimpleGrid>
      {children}
      {factors.length > 0 && (
        <ChecklistField {...field('factors')} choices={factors.map(({ id, data }) => [id, data.title])} />
      )}
    </Section>
  );
}

function CopyButton({ kind, id }: { kind: 'item' | 'label'; id: string }): ReactNode {
  return (
    <Button component={Link} to={`/accounting/${kind}/copy/${id}`} variant="default">
      {useText()(labels.copy)}
    </Button>
  );
}

function useCopy<Data extends Item>(entity: Entity<Data, unknown>): Data | undefined {
  const t = useText();
  const data = useRow(entity, useParams().source)?.data;
  return data && { ...data, title: t(labels.copyOf(data.title.slice(0, 190))), archived: false };
}

export function CopyOfItem(): ReactNode {
  const copy = useCopy(item);
  return copy ? <ItemEditor id={undefined} copy={copy} /> : <NotFoundPage />;
}

export function CopyOfLabel(): ReactNode {
  const copy = useCopy(printedLabel);
  return copy ? <LabelEditor id={undefined} copy={copy} /> : <NotFoundPage />;
}
