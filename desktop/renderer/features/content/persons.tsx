import { Group, SimpleGrid } from '@mantine/core';
import { contentFields, contentLabels } from '@presshaus/shared/features/content/labels';
import { nameOfPerson, person } from '@presshaus/shared/features/content/person';
import type { DataOf } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { blankOf } from '../../kit/editor/blank';
import { EditorPage } from '../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { TextField } from '../../kit/fields/basic-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { recordRules, useList } from '../../kit/list/use-list';
import { Hint, Section } from '../../kit/page';
import { PictureField } from '../files/file-fields';
import { useCarefulRemoval } from '../files/uses';
import { LanguageSwitch, TranslatedField, wholeField } from './fields/translated-fields';
import { labels } from './labels';
import { StateBadge } from './pages/page-state';
import { contentPaths as paths } from './paths';
import { VisibilityButton } from './visibility-button';

type Person = DataOf<typeof person>;

const rules = recordRules(person, {
  compare: (a, b) => a.data.order - b.data.order || a.created.at.localeCompare(b.created.at),
});

const badgeOf = ({ hidden }: Person): ReactNode => <StateBadge state={hidden ? 'hidden' : 'shown'} />;

export function PersonList(): ReactNode {
  return (
    <ListPage
      title={labels.persons}
      list={useList(useRows(person), rules)}
      emptyHint={labels.noPersons}
      create={{ label: labels.newPerson, path: paths.person() }}
      pathOf={({ id }) => paths.person(id)}
      columns={[
        { label: contentLabels.person, width: '1fr', cell: ({ data }) => nameOfPerson(data) },
        { label: contentFields.role, width: '1fr', wideOnly: true, cell: ({ data }) => data.role.de },
        { label: kitLabels.status, width: '110px', cell: ({ data }) => badgeOf(data) },
      ]}
    />
  );
}

export const PersonScreen = editorScreen(person, PersonEditor);

function PersonEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const order = Math.max(0, ...useRows(person).map(({ data }) => data.order)) + 1;
  const blank = (): Person => blankOf(person, 'firstname', { hidden: true, order });
  const [editor, removal] = useCarefulRemoval(useEditor(person, { id, blank }));
  return (
    <EditorPage
      editor={editor}
      title={nameOfPerson(editor.value) || t(labels.newPerson)}
      note={badgeOf(editor.value)}
      back={paths.persons}
      pathOf={paths.person}
      width="narrow"
      actions={<VisibilityButton editor={editor} />}
    >
      <Section>
        <Group justify="space-between">
          <Hint>{t(labels.personIsPublic)}</Hint>
          <LanguageSwitch />
        </Group>
        <Group grow align="start">
          <TextField {...editor.field('firstname')} required autoFocus={!id} />
          <TextField {...editor.field('surname')} />
        </Group>
        <TranslatedField {...wholeField(editor, 'role')} />
        <TranslatedField {...wholeField(editor, 'text')} rows={3} />
        <PictureField {...editor.field('picture')} />
        <SimpleGrid cols={{ base: 1, xs: 3 }}>
          <TextField {...editor.field('email')} type="email" />
          <TextField {...editor.field('phone')} />
          <NumberField {...editor.field('order')} whenEmpty={0} />
        </SimpleGrid>
      </Section>
      {removal}
    </EditorPage>
  );
}
