import { SimpleGrid } from '@mantine/core';
import { factor } from '@presshaus/shared/features/accounting/master-data/factor';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import type { DataOf } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { useEditor } from '../../../kit/editor/use-editor';
import { choicesOf, SelectField, TextField } from '../../../kit/fields/basic-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Hint, Section } from '../../../kit/page';
import { articleTabs } from './articles';
import { factorTypeLabels, labels } from './labels';
import { MasterList } from './master-list';
import { MasterPage } from './master-page';

type Factor = DataOf<typeof factor>;

export function FactorList(): ReactNode {
  const t = useText();
  return (
    <MasterList
      entity={factor}
      kind="factor"
      tabs={articleTabs}
      columns={[
        { label: masterDataFields.title, width: '1fr', cell: ({ data }) => data.title },
        { label: labels.factorType, width: '1fr', wideOnly: true, cell: ({ data }) => t(factorTypeLabels[data.type]) },
      ]}
    />
  );
}

const blank = (): Factor => ({
  title: '',
  type: 'percent',
  tiers: [{ uuid: newId(), from: 0, value: 0 }],
  archived: false,
});

/** The figure that the user sees stays: 15% becomes €15.00, and not 15 cents. */
function withType(data: Factor, type: Factor['type']): Factor {
  const convert = (value: number): number => (type === 'flat' ? Math.round(value * 100) : value / 100);
  return type === data.type
    ? data
    : { ...data, type, tiers: data.tiers.map((tier) => ({ ...tier, value: convert(tier.value) })) };
}

export function FactorEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const editor = useEditor(factor, { id, blank });
  const { field, problemAt, value } = editor;
  const nextTier = (): Factor['tiers'][number] => ({
    uuid: newId(),
    from: (value.tiers.at(-1)?.from ?? -100) + 100,
    value: 0,
  });
  return (
    <MasterPage editor={editor} kind="factor">
      <Section>
        <TextField {...field('title')} required autoFocus={!id} />
        <SelectField
          {...field('type')}
          label={labels.factorType}
          choices={choicesOf(factorTypeLabels)}
          onChange={(type) => editor.change((data) => withType(data, type))}
        />
      </Section>
      <Section title={t(masterDataFields.tiers)}>
        <Hint>{t(labels.tierHint)}</Hint>
        <RowsField
          {...field('tiers')}
          problemAt={(path) => problemAt(`tiers.${path}`)}
          addLabel={labels.addTier}
          oneLine
          blank={nextTier}
        >
          {(tier) => (
            <SimpleGrid cols={2} spacing="xs">
              <NumberField {...tier.field('from', masterDataFields.from)} places={3} autoFocus={tier.isNew} />
              {value.type === 'flat' ? (
                <MoneyField {...tier.field('value', masterDataFields.value)} />
              ) : (
                <NumberField {...tier.field('value', labels.percentValue)} places={2} />
              )}
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
    </MasterPage>
  );
}
