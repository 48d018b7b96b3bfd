import { SimpleGrid } from '@mantine/core';
import { club } from '@presshaus/shared/features/sports/club';
import { sportsFields as fields } from '@presshaus/shared/features/sports/labels';
import type { ReactNode } from 'react';
import { blankOf } from '../../kit/editor/blank';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { RecordPage } from '../../kit/editor/record-page';
import { useEditor } from '../../kit/editor/use-editor';
import { LongTextField, TextField } from '../../kit/fields/basic-fields';
import { LinkTabs } from '../../kit/link-tabs';
import { RecordList } from '../../kit/list/record-list';
import { Section } from '../../kit/page';
import { PictureField } from '../files/file-fields';
import { useCarefulRemoval } from '../files/uses';
import { clubs, sportsTabs } from './places';
import { TeamsOfClub } from './teams-of-club';

export function ClubList(): ReactNode {
  return (
    <RecordList
      place={clubs}
      tabs={<LinkTabs tabs={sportsTabs} />}
      columns={[
        { label: fields.name, width: '2fr', cell: ({ data }) => data.name },
        { label: fields.city, width: '1fr', cell: ({ data }) => data.city },
      ]}
    />
  );
}

export const ClubScreen = editorScreen(club, ClubEditor);

function ClubEditor({ id }: OfRecord): ReactNode {
  const [editor, removal] = useCarefulRemoval(useEditor(club, { id, blank: () => blankOf(club, 'name') }));
  return (
    <RecordPage place={clubs} editor={editor} below={editor.row && <TeamsOfClub id={editor.id} />}>
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          <TextField {...editor.field('name')} required autoFocus={!id} />
          <TextField {...editor.field('city')} />
        </SimpleGrid>
        <PictureField {...editor.field('logo')} />
        <LongTextField {...editor.field('note')} />
      </Section>
      {removal}
    </RecordPage>
  );
}
