import { ColorSwatch, Group } from '@mantine/core';
import { resourceFields } from '@presshaus/shared/features/production/labels';
import { resource } from '@presshaus/shared/features/production/resource';
import type { DataOf, Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { TextField } from '../../kit/fields/basic-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { ListPage } from '../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { Section } from '../../kit/page';
import { paths } from '../paths';
import { labels } from './labels';

type ResourceRow = Row<DataOf<typeof resource>>;

export const inOrder = (a: ResourceRow, b: ResourceRow): number =>
  a.data.order - b.data.order || a.data.title.localeCompare(b.data.title);

const rules: ListRules<ResourceRow> = {
  name: 'resources',
  searchText: (row) => searchTextOfRow(resource, row),
  compare: inOrder,
};

export function ResourceList(): ReactNode {
  return (
    <ListPage
      title={labels.resources}
      list={useList(useRows(resource), rules)}
      emptyHint={labels.noResources}
      create={{ label: labels.newResource, path: paths.resource() }}
      pathOf={({ id }) => paths.resource(id)}
      columns={[
        { label: resourceFields.title, width: '1fr', cell: ({ data }) => data.title },
        {
          label: resourceFields.color,
          width: '60px',
          cell: ({ data }) => <ColorSwatch color={data.color} size={18} />,
        },
      ]}
    />
  );
}

export function ResourceScreen(): ReactNode {
  return <EditorRoute entity={resource}>{(id) => <ResourceEditor id={id} />}</EditorRoute>;
}

function ResourceEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const editor = useEditor(resource, { id, blank: () => ({ ...resource.schema.parse({ title: '-' }), title: '' }) });
  return (
    <EditorPage
      editor={editor}
      title={editor.value.title || t(labels.newResource)}
      back={paths.resources}
      pathOf={paths.resource}
      width="narrow"
    >
      <Section>
        <TextField {...editor.field('title')} required autoFocus={!id} />
        <Group grow align="start">
          <TextField {...editor.field('color')} type="color" />
          <NumberField {...editor.field('order')} whenEmpty={0} />
        </Group>
      </Section>
    </EditorPage>
  );
}
