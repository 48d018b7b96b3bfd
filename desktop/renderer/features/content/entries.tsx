import { Group } from '@mantine/core';
import { entry, entryState, type Entry } from '@presshaus/shared/features/content/entry';
import { contentFields } from '@presshaus/shared/features/content/labels';
import { entryStory } from '@presshaus/shared/features/content/stories';
import { UNTRANSLATED } from '@presshaus/shared/features/content/translated';
import { dayOf, formatDay, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { SwitchField, TextField } from '../../kit/fields/basic-fields';
import { DayField } from '../../kit/fields/date-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { TagsField } from '../../kit/fields/tags-field';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { latestFirst, recordRules, useList } from '../../kit/list/use-list';
import { Section } from '../../kit/page';
import { DownloadField } from '../files/collection-fields';
import { PicturesField } from '../files/file-fields';
import { LinkField } from './fields/link-field';
import { RichTextField } from './fields/rich-text-field';
import { TranslatedField, wholeField } from './fields/translated-fields';
import { labels, stateLabels } from './labels';
import { StateBadge } from './pages/page-state';
import { contentPaths as paths } from './paths';
import { ShareButton } from './share-button';
import { SitePreview } from './site-preview';
import { useGermanFirst, useSiteReader } from './use-site';
import { VisibilityButton } from './visibility-button';

const today = (): Day => dayOf(systemClock());

const rules = recordRules(entry, {
  compare: (a, b) => latestFirst(a.data.date, b.data.date),
  status: ({ data }) => entryState(data, today()),
});

export function EntryList(): ReactNode {
  const { shown, hidden, planned, expired } = stateLabels;
  return (
    <ListPage
      title={labels.news}
      list={useList(useRows(entry), rules)}
      emptyHint={labels.noNews}
      statuses={{ shown, hidden, planned, expired }}
      create={{ label: labels.newEntry, path: paths.entry() }}
      pathOf={({ id }) => paths.entry(id)}
      columns={[
        { label: contentFields.title, width: '2fr', cell: ({ data }) => data.title.de },
        { label: contentFields.tags, width: '1fr', wideOnly: true, cell: ({ data }) => data.tags.join(', ') },
        { label: contentFields.date, width: '100px', cell: ({ data }) => formatDay(data.date) },
        {
          label: kitLabels.status,
          width: '110px',
          cell: ({ data }) => <StateBadge state={entryState(data, today())} />,
        },
      ]}
    />
  );
}

export const EntryScreen = editorScreen(entry, EntryEditor);

/** It starts hidden, since every keystroke is saved. */
const blank = (): Entry => ({
  ...entry.schema.parse({ title: '-', date: today(), hidden: true }),
  title: UNTRANSLATED,
});

function EntryEditor({ id }: OfRecord): ReactNode {
  useGermanFirst(id);
  const t = useText();
  const reader = useSiteReader();
  const editor = useEditor(entry, { id, blank });
  const { value } = editor;
  const state = entryState(value, today());
  const story = entryStory(reader, { id: editor.id, data: value });
  const date = editor.field('date');
  return (
    <EditorPage
      editor={editor}
      title={value.title.de || t(labels.newEntry)}
      note={<StateBadge state={state} />}
      back={paths.news}
      pathOf={paths.entry}
      width="full"
      actions={
        <>
          {state === 'shown' && (
            <ShareButton title={story.title} path={story.href} record={{ kind: 'entry', id: editor.id }} />
          )}
          <VisibilityButton editor={editor} />
        </>
      }
      aside={<SitePreview reader={reader} path={story.href} view={{ name: 'story', ...story }} />}
    >
      <Section>
        <TranslatedField {...wholeField(editor, 'title')} required autoFocus={!id} />
        <RichTextField {...wholeField(editor, 'content')} />
        <PicturesField {...editor.field('media')} />
        <Group grow align="start">
          <TextField {...editor.field('type')} />
          <TagsField {...wholeField(editor, 'tags')} suggestions={reader.all(entry).flatMap(({ data }) => data.tags)} />
        </Group>
      </Section>
      <Section title={t(labels.when)}>
        <Group grow align="start">
          <DayField {...date} onChange={(day) => date.onChange(day ?? today())} required />
          <DayField {...editor.field('publish_date')} />
        </Group>
        <SwitchField {...editor.field('timeframe')} />
        {value.timeframe && (
          <Group grow align="start">
            <DayField {...editor.field('start')} />
            <DayField {...editor.field('end')} />
          </Group>
        )}
      </Section>
      <Section title={t(labels.filesAndLinks)}>
        <DownloadField {...editor.field('downloads')} />
        <RowsField
          {...editor.field('links')}
          problemAt={(path) => editor.problemAt(`links.${path}`)}
          addLabel={labels.addLink}
          oneLine
          blank={() => ({ uuid: newId(), title: UNTRANSLATED, link: '' })}
        >
          {({ field, isNew }) => (
            <Group grow align="start">
              <TranslatedField {...field('title', contentFields.title)} autoFocus={isNew} />
              <LinkField {...field('link', contentFields.link)} />
            </Group>
          )}
        </RowsField>
      </Section>
    </EditorPage>
  );
}
