import { ColorSwatch, Group, SimpleGrid } from '@mantine/core';
import { color } from '@presshaus/shared/features/catalog/color';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import type { DataOf, Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { TextField } from '../../kit/fields/basic-fields';
import { ListPage } from '../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { Section } from '../../kit/page';
import { PictureField } from '../files/file-fields';
import { useCarefulRemoval, UsesSection } from '../files/uses';
import { CatalogTabs } from './catalog-tabs';
import { labels } from './labels';
import { catalogPaths } from './paths';
import { useCatalog } from './use-catalog';

type Color = DataOf<typeof color>;

const rules: ListRules<Row<Color>> = {
  name: 'colors',
  searchText: (row) => searchTextOfRow(color, row),
  compare: (a, b) => a.data.title.localeCompare(b.data.title, 'de'),
};

export function ColorList(): ReactNode {
  const { products } = useCatalog();
  return (
    <ListPage
      title={labels.colors}
      tabs={<CatalogTabs />}
      list={useList(useRows(color), rules)}
      emptyHint={labels.noColors}
      create={{ label: labels.newColor, path: catalogPaths.color() }}
      pathOf={({ id }) => catalogPaths.color(id)}
      columns={[
        {
          label: productFields.title,
          width: '1fr',
          cell: ({ data }) => (
            <Group gap="sm" wrap="nowrap">
              <ColorSwatch color={data.color_id} size={20} />
              {data.title}
            </Group>
          ),
        },
        { label: productFields.title_en, width: '1fr', wideOnly: true, cell: ({ data }) => data.title_en },
        {
          label: labels.products,
          width: '64px',
          align: 'end',
          cell: ({ id }) => products.filter(({ data }) => data.parent === null && data.colors.includes(id)).length,
        },
      ]}
    />
  );
}

export function ColorScreen(): ReactNode {
  return <EditorRoute entity={color}>{(id) => <ColorEditor id={id} />}</EditorRoute>;
}

const blank = (): Color => ({ ...color.schema.parse({ title: '-' }), title: '' });

function ColorEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const [editor, removalDialog] = useCarefulRemoval(useEditor(color, { id, blank }));
  const { field, value } = editor;
  const images = field('media.images');
  return (
    <EditorPage
      editor={editor}
      title={value.title || t(labels.newColor)}
      back={catalogPaths.colors}
      pathOf={catalogPaths.color}
      width="narrow"
      below={editor.row && <UsesSection id={editor.id} />}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <TextField {...field('title')} required autoFocus={!id} />
          <TextField {...field('title_en')} />
          <TextField {...field('color_id')} type="color" />
        </SimpleGrid>
        <PictureField
          label={labels.swatchPicture}
          value={images.value[0] ?? null}
          onChange={(picture) => images.onChange(picture ? [picture] : [])}
        />
      </Section>
      {removalDialog}
    </EditorPage>
  );
}
