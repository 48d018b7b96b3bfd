import { SimpleGrid } from '@mantine/core';
import { productFields, wineStyleLabels } from '@presshaus/shared/features/catalog/labels';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { wine } from '@presshaus/shared/features/catalog/wine';
import { whyNotSellable } from '@presshaus/shared/features/catalog/vat-rates';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import { useEditor, type Editor } from '../../kit/editor/use-editor';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../kit/fields/basic-fields';
import type { FieldProps } from '../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../kit/fields/number-fields';
import { Notice, Section } from '../../kit/page';
import { paths } from '../paths';
import { useConfig } from '../settings/use-config';
import { labels } from './labels';
import { StockSection } from './stock-section';

export function ProductScreen(): ReactNode {
  return <EditorRoute entity={product}>{(id) => <ProductEditor id={id} />}</EditorRoute>;
}

/** It saves itself as it is typed, so it starts hidden, and with no price rather than a price of 0. */
function blank(): Product {
  const valid = product.schema.parse({ title: '-', price: 0, offline: true, wine: {} });
  return { ...valid, title: '', price: undefined as unknown as number };
}

function ProductEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const { shop } = useConfig();
  const editor = useEditor(product, { id, blank });
  const { field, value } = editor;
  const obstacle = whyNotSellable(value, shop);

  return (
    <EditorPage
      editor={editor}
      title={value.title || t(labels.newProduct)}
      back={paths.products}
      pathOf={paths.product}
      width="narrow"
    >
      {obstacle && <Notice tone="warning">{t(obstacle)}</Notice>}
      <Section>
        <TextField {...field('title')} required autoFocus={!id} />
        <TextField {...field('subtitle')} />
        <LongTextField {...field('description')} rows={4} />
        <SwitchField
          label={labels.inShop}
          value={!value.offline}
          onChange={(shown) => field('offline').onChange(!shown)}
        />
      </Section>
      <Section title={t(labels.priceAndShipping)}>
        <SimpleGrid cols={{ base: 2, sm: 3 }}>
          <MoneyField
            {...field('price')}
            required
            label={shop.vat.vat_type === 'inclusive' ? labels.grossPrice : labels.netPrice}
          />
          <GroupField {...field('vat_groups')} groups={shop.vat.groups} standard={shop.vat.default_vat_group} />
          <GroupField
            {...field('shipping_groups')}
            groups={shop.shipping.groups}
            standard={shop.shipping.default_shipping_group}
          />
          <NumberField {...field('shipping_data.weight')} whenEmpty={0} />
          <NumberField {...field('order')} whenEmpty={0} />
        </SimpleGrid>
      </Section>
      <WineSection editor={editor} />
      {editor.row && <StockSection productId={editor.id} />}
    </EditorPage>
  );
}

function WineSection({ editor: { field, value } }: { editor: Editor<Product> }): ReactNode {
  const t = useText();
  return (
    <Section title={t(productFields.wine)}>
      <SwitchField
        label={labels.isWine}
        value={value.wine !== null}
        onChange={(is) => field('wine').onChange(is ? wine.parse({}) : null)}
      />
      {value.wine && (
        <SimpleGrid cols={{ base: 2, sm: 3 }}>
          <SelectField {...field('wine.style')} choices={choicesOf(wineStyleLabels)} />
          <NumberField {...field('wine.vintage')} grouped={false} whenEmpty={null} />
          <TextField {...field('wine.origin')} />
          <NumberField {...field('wine.volume_ml')} />
          <NumberField {...field('wine.alcohol')} places={2} whenEmpty={null} />
        </SimpleGrid>
      )}
    </Section>
  );
}

interface GroupFieldProps extends FieldProps<string[]> {
  groups: readonly { uuid: string; title: string }[];
  standard: string;
}

/** Only a product's first group counts. With none, the default one does. */
function GroupField({ groups, standard, value, onChange, ...field }: GroupFieldProps): ReactNode {
  const fallback = groups.find(({ uuid }) => uuid === standard);
  return (
    <SelectField
      {...field}
      value={value[0] ?? ''}
      onChange={(uuid) => onChange(uuid ? [uuid] : [])}
      choices={[
        ['', fallback ? labels.defaultGroup(fallback.title) : labels.noDefaultGroup],
        ...groups.map(({ uuid, title }) => [uuid, title] as const),
      ]}
    />
  );
}
