import { Anchor, Button, Divider, Group, SimpleGrid, Stack } from '@mantine/core';
import { inherit } from '@presshaus/shared/features/catalog/catalog';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { retitled, variantTitle } from '@presshaus/shared/features/catalog/variants';
import { wineGaps } from '@presshaus/shared/features/catalog/wine-gaps';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { check } from '@presshaus/shared/kernel/validation';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { readField, writeField, type FieldPath, type FieldValue } from '../../../kit/editor/field-paths';
import { SelectField, TextField } from '../../../kit/fields/basic-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { attempt } from '../../../kit/notify';
import { Hint, Section, sectionButton } from '../../../kit/page';
import { paths } from '../../paths';
import { ShownField } from '../catalog-fields';
import { labels } from '../labels';
import { OnlineBadge, onlineStateOf, useShelf, type Shelf } from '../online-state';
import { productLabels } from './labels';
import { NewVariantDialog } from './new-variant-dialog';
import { priceLabelOf } from './price-section';
import type { ProductEditor } from './use-product-editor';

export function VariantsSection({ editor }: { editor: ProductEditor }): ReactNode {
  const t = useText();
  const shelf = useShelf();
  const [isAdding, setAdding] = useState(false);
  const { row, value, hasVariants } = editor;
  const add = value.parent === null && (
    <Button
      {...sectionButton}
      leftSection={<IconPlus size={15} />}
      disabled={!row}
      onClick={() => attempt(() => editor.flush().then(() => setAdding(true)))}
    >
      {t(productLabels.addVariant)}
    </Button>
  );
  return (
    <Section title={t(productLabels.variants)} actions={add}>
      {!hasVariants && value.parent === null && <Hint>{t(productLabels.variantsHint)}</Hint>}
      {hasVariants ? (
        shelf.catalog
          .variantsOf(editor.id)
          .map(({ id }) => <VariantRow key={id} id={id} parentTitle={row?.data.title ?? ''} shelf={shelf} />)
      ) : (
        <BelongingFields editor={editor} products={shelf.catalog.products} />
      )}
      {isAdding && row && <NewVariantDialog source={row} onClose={() => setAdding(false)} />}
    </Section>
  );
}

/** Only what may be a parent is offered, so variants stay one level deep. */
function BelongingFields({
  editor,
  products,
}: {
  editor: ProductEditor;
  products: readonly Row<Product>[];
}): ReactNode {
  const t = useText();
  const { field, value, parent, problemAt, change } = editor;
  // A product that is still sold itself would stop being so, and leave its stock behind.
  const parents = new Set(products.map(({ data }) => data.parent));
  const choices = products.filter(({ id, data }) => parents.has(id) && data.parent === null);
  const fitting = parent && variantTitle(parent.title, value);
  // It takes along what it inherited, or it would fall back to the default VAT group unnoticed.
  const detach = (): void => change((now) => ({ ...(parent ? inherit(now, parent) : now), parent: null }));
  if (choices.length === 0 && value.parent === null) return null;
  return (
    <>
      <SelectField
        {...field('parent')}
        onChange={(id) => (id === null ? detach() : field('parent').onChange(id))}
        choices={[[null, productLabels.ownProduct], ...choices.map(({ id, data }) => [id, data.title] as const)]}
      />
      {value.parent !== null && (
        <RowsField
          {...field('variantProps')}
          problemAt={(path) => problemAt(`variantProps.${path}`)}
          addLabel={productLabels.addProperty}
          oneLine
          blank={() => ({ uuid: newId(), name: '', value: '' })}
        >
          {({ field: property, isNew }) => (
            <SimpleGrid cols={2} spacing="xs">
              <TextField
                {...property('name', productFields.name)}
                autoFocus={isNew}
                placeholder={productLabels.nameExample}
              />
              <TextField {...property('value', productFields.value)} />
            </SimpleGrid>
          )}
        </RowsField>
      )}
      {fitting && fitting !== value.title && (
        <Button
          variant="subtle"
          size="compact-sm"
          mr="auto"
          onClick={() => change((now) => ({ ...now, title: fitting }))}
        >
          {t(productLabels.useTitle(fitting))}
        </Button>
      )}
    </>
  );
}

/** What changes most often. The rest is in the variant's own editor. */
function VariantRow({ id, parentTitle, shelf }: { id: string; parentTitle: string; shelf: Shelf }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const data = useRow(product, id)?.data;
  const [refused, setRefused] = useState<{ typed: Product; problems: Problem[] }>();
  if (!data) return null;

  const field = <Path extends FieldPath<Product>>(path: Path, label: Text): FieldProps<FieldValue<Product, Path>> => {
    const problem = refused?.problems.find((each) => each.field === path)?.text;
    return {
      ...{ label, problem },
      value: readField(problem ? refused.typed : data, path) as FieldValue<Product, Path>,
      onChange(next) {
        const typed = retitled(parentTitle, data, writeField(data, path, next));
        const checked = check(product.schema, typed);
        setRefused(checked.ok ? undefined : { typed, problems: checked.problems });
        if (checked.ok) attempt(() => saveRecord(replica, product, id, data, typed));
      },
    };
  };
  const gaps = data.wine ? wineGaps(data.wine) : [];
  const notes = [
    ...(data.type === 'product' ? [productLabels.inStock(formatNumber(shelf.stockOf(id), language))] : []),
    ...(gaps.length > 0 ? [productLabels.lacks(gaps.map(t).join(', '))] : []),
  ];

  return (
    <Stack role="group" aria-label={data.title} gap={6}>
      <Divider mb={4} />
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <Anchor component={Link} to={paths.product(id)} size="sm" fw={560}>
            {data.title}
          </Anchor>
          <OnlineBadge state={onlineStateOf(shelf, id)} />
        </Group>
        <ShownField {...field('offline', labels.inShop)} />
      </Group>
      <SimpleGrid cols={3} spacing="xs" style={{ alignItems: 'end' }}>
        {data.wine && (
          <NumberField {...field('wine.vintage', productFields.vintage)} grouped={false} whenEmpty={null} />
        )}
        {data.wine && <NumberField {...field('wine.volume_ml', productFields.volume_ml)} />}
        <MoneyField {...field('price', priceLabelOf(shelf.shop))} />
      </SimpleGrid>
      <Hint>{notes.map(t).join(' · ')}</Hint>
    </Stack>
  );
}
