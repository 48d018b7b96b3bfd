import { Autocomplete, Button, Group, SimpleGrid, Title } from '@mantine/core';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import { product } from '@presshaus/shared/features/catalog/product';
import { wine as wineSchema, type Wine } from '@presshaus/shared/features/catalog/wine';
import { addressOf, allergens, nutrients } from '@presshaus/shared/features/catalog/wine-facts';
import { wineGaps } from '@presshaus/shared/features/catalog/wine-gaps';
import { nutritionLabels } from '@presshaus/shared/features/catalog/wine-labels';
import { nutritionFrom } from '@presshaus/shared/features/catalog/wine-nutrition';
import { text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { inputProps } from '../../../kit/fields/field-props';
import { NumberField } from '../../../kit/fields/number-fields';
import { offerUndo } from '../../../kit/notify';
import { Hint, Notice, Section } from '../../../kit/page';
import { useConfig } from '../../settings/use-config';
import { productLabels } from './labels';
import type { ProductEditor } from './use-product-editor';

const COLUMNS = { base: 2, sm: 3 };

export function WineSection({ editor }: { editor: ProductEditor }): ReactNode {
  const t = useText();
  const { field, value, hasVariants } = editor;
  const { wine } = value;
  const gaps = wine && !hasVariants && editor.row ? wineGaps(wine) : [];
  const setWine = (isWine: boolean): void => {
    const { onChange } = field('wine');
    onChange(isWine ? wineSchema.parse({}) : null);
    if (wine && editor.row) offerUndo(productLabels.wineRemoved, () => Promise.resolve(onChange(wine)));
  };
  if (hasVariants && !wine) return null;
  return (
    <Section
      title={t(productFields.wine)}
      actions={!hasVariants && <SwitchField label={productLabels.isWine} value={wine !== null} onChange={setWine} />}
    >
      {hasVariants && <Hint>{t(productLabels.commonWineHint)}</Hint>}
      {gaps.length > 0 && <Notice tone="warning">{t(productLabels.missing(gaps.map(t).join(', ')))}</Notice>}
      {wine && <OriginFields editor={editor} />}
      {wine && !hasVariants && <BottlingFields editor={editor} wine={wine} />}
    </Section>
  );
}

function OriginFields({ editor: { field, id } }: { editor: ProductEditor }): ReactNode {
  const t = useText();
  const others = useRows(product).flatMap((row) => (row.id === id ? [] : (row.data.wine ?? [])));
  const own = addressOf(useConfig().shop.info);
  // The shop filters by these words, so the spelling of the other wines is offered.
  const known = (key: 'category' | 'grape' | 'origin' | 'vineyard'): ReactNode => {
    const { value, onChange, ...look } = field(`wine.${key}`);
    const data = [...new Set(others.map((wine) => wine[key]))].filter((word) => word && word !== value).sort();
    return <Autocomplete {...inputProps(t, look)} {...{ value, onChange, data }} limit={8} />;
  };
  return (
    <SimpleGrid cols={COLUMNS} verticalSpacing="sm">
      <SelectField {...field('wine.style')} choices={choicesOf(wineStyleLabels)} />
      {known('category')}
      {known('grape')}
      {known('origin')}
      {known('vineyard')}
      <TextField {...field('wine.bottler')} placeholder={text(own, own)} />
    </SimpleGrid>
  );
}

function BottlingFields({ editor: { field }, wine }: { editor: ProductEditor; wine: Wine }): ReactNode {
  const t = useText();
  const computed = nutritionFrom(wine);
  return (
    <>
      <SimpleGrid cols={COLUMNS} verticalSpacing="sm">
        <NumberField {...field('wine.vintage')} grouped={false} whenEmpty={null} />
        <NumberField {...field('wine.volume_ml')} />
        <TextField {...field('wine.test_number')} />
        <NumberField {...field('wine.alcohol')} places={2} whenEmpty={null} />
        <NumberField {...field('wine.acidity')} places={2} whenEmpty={null} />
        <NumberField {...field('wine.sugar')} places={2} whenEmpty={null} />
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="sm">
        <LongTextField {...field('wine.ingredients')} />
        <LongTextField {...field('wine.ingredients_en')} />
      </SimpleGrid>
      <Group gap="xl" style={{ rowGap: 8 }}>
        {allergens.map((name) => (
          <SwitchField key={name} {...field(`wine.${name}`)} />
        ))}
      </Group>
      <Group justify="space-between" mt="xs">
        <Title order={3} fz="sm">
          {t(nutritionLabels.heading)}
        </Title>
        {computed ? (
          <Button variant="subtle" size="compact-sm" onClick={() => field('wine.nutrition').onChange(computed)}>
            {t(productLabels.compute)}
          </Button>
        ) : (
          <Hint>{t(productLabels.computeHint)}</Hint>
        )}
      </Group>
      <SimpleGrid cols={{ base: 2, sm: 4 }} verticalSpacing="sm">
        {(['kj', 'kcal', ...nutrients] as const).map((name) => (
          <NumberField key={name} {...field(`wine.nutrition.${name}`)} places={2} whenEmpty={null} />
        ))}
      </SimpleGrid>
    </>
  );
}
