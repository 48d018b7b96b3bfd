import { Autocomplete, SimpleGrid } from '@mantine/core';
import { resourceFields } from '@presshaus/shared/features/production/labels';
import { divisionsOf, inOrder, resource, type Resource } from '@presshaus/shared/features/production/resource';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { RecordPage } from '../../kit/editor/record-page';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { SelectField, TextField } from '../../kit/fields/basic-fields';
import { inputProps } from '../../kit/fields/field-props';
import { NumberField } from '../../kit/fields/number-fields';
import { RecordList } from '../../kit/list/record-list';
import { Section } from '../../kit/page';
import type { RecordPlace } from '../../kit/record-place';
import { paths } from '../paths';
import { AvailabilitySections, HoursInBrief } from './availability-fields';
import { FeedSection } from './feed-section';
import { resourceLabels as labels } from './labels';
import { ResourceTag } from './resource-tag';

const place: RecordPlace<Resource> = {
  entity: resource,
  list: paths.resources,
  path: paths.resource,
  words: { plural: labels.resources, create: labels.newResource, empty: labels.noResources },
};

const rules = { compare: inOrder };

export function ResourceList(): ReactNode {
  return (
    <RecordList
      place={place}
      rules={rules}
      columns={[
        { label: resourceFields.title, width: '1fr', cell: ({ data }) => <ResourceTag resource={data} /> },
        { label: resourceFields.division, width: '1fr', cell: ({ data }) => data.division },
        {
          label: resourceFields.availableDates,
          width: '2fr',
          wideOnly: true,
          cell: ({ data }) => <HoursInBrief hours={data.availableDates} />,
        },
      ]}
    />
  );
}

export const ResourceScreen = editorScreen(resource, ResourceEditor);

/** A new resource takes the next of these, so that it can be told from the others at once. */
const COLORS = ['#7a2540', '#2f6276', '#4c6b34', '#8a5a1f', '#5b4a8a', '#a8452b', '#1f6f63', '#d9b44a'];
const FONT_COLORS = [
  [null, labels.automatic],
  ['#ffffff', labels.white],
  ['#000000', labels.black],
] as const;

function blankResource(others: readonly Row<Resource>[]): Resource {
  const order = Math.max(-1, ...others.map(({ data }) => data.order)) + 1;
  return { ...resource.schema.parse({ title: '-', color: COLORS[others.length % COLORS.length] }), title: '', order };
}

function ResourceEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const all = useRows(resource);
  const editor = useEditor(resource, { id, blank: () => blankResource(all) });
  const division = editor.field('division');
  return (
    <RecordPage
      place={place}
      editor={editor}
      note={editor.value.title && <ResourceTag resource={editor.value} />}
      below={editor.row && editor.mayEdit && <FeedSection id={editor.id} />}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextField {...editor.field('title')} required autoFocus={!id} />
          <Autocomplete
            {...inputProps(t, division)}
            data={divisionsOf(all.filter((row) => row.id !== editor.id))}
            value={division.value}
            onChange={division.onChange}
          />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 2, xs: 3 }}>
          <TextField {...editor.field('color')} type="color" />
          <SelectField {...editor.field('font_color')} choices={FONT_COLORS} />
          <NumberField {...editor.field('order')} whenEmpty={0} />
        </SimpleGrid>
      </Section>
      <AvailabilitySections editor={editor} />
    </RecordPage>
  );
}
