import { event, type SiteEvent } from '@presshaus/shared/features/content/event';
import { contentFields } from '@presshaus/shared/features/content/labels';
import { eventStory } from '@presshaus/shared/features/content/stories';
import { UNTRANSLATED } from '@presshaus/shared/features/content/translated';
import {
  addDays,
  addMinutes,
  dayOf,
  formatInstant,
  instantAt,
  systemClock,
  type Instant,
} from '@presshaus/shared/kernel/dates';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { SwitchField, TextField } from '../../kit/fields/basic-fields';
import { InstantField } from '../../kit/fields/date-fields';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { latestFirst, recordRules, useList } from '../../kit/list/use-list';
import { Section } from '../../kit/page';
import { PictureField } from '../files/file-fields';
import { RichTextField } from './fields/rich-text-field';
import { TranslatedField, wholeField } from './fields/translated-fields';
import { labels, stateLabels } from './labels';
import { StateBadge, type State } from './pages/page-state';
import { contentPaths as paths } from './paths';
import { ShareButton } from './share-button';
import { SitePreview } from './site-preview';
import { useGermanFirst, useSiteReader } from './use-site';
import { VisibilityButton } from './visibility-button';

function stateOf({ hidden, cancelled, end }: SiteEvent): State {
  if (hidden) return 'hidden';
  if (end < systemClock()) return 'expired';
  return cancelled ? 'cancelled' : 'shown';
}

const rules = recordRules(event, {
  compare: (a, b) => latestFirst(a.data.start, b.data.start),
  status: ({ data }) => stateOf(data),
});

export function EventList(): ReactNode {
  const { shown, hidden, cancelled, expired } = stateLabels;
  return (
    <ListPage
      title={labels.events}
      list={useList(useRows(event), rules)}
      emptyHint={labels.noEvents}
      statuses={{ shown, hidden, cancelled, expired }}
      create={{ label: labels.newEvent, path: paths.event() }}
      pathOf={({ id }) => paths.event(id)}
      columns={[
        { label: contentFields.title, width: '2fr', cell: ({ data }) => data.title.de },
        { label: contentFields.location, width: '1.5fr', wideOnly: true, cell: ({ data }) => data.location },
        { label: contentFields.start, width: '140px', cell: ({ data }) => formatInstant(data.start) },
        { label: kitLabels.status, width: '110px', cell: ({ data }) => <StateBadge state={stateOf(data)} /> },
      ]}
    />
  );
}

export const EventScreen = editorScreen(event, EventEditor);

/** It starts hidden, since every keystroke is saved. */
function blank(): SiteEvent {
  const start = instantAt(addDays(dayOf(systemClock()), 7), '17:00');
  return {
    ...event.schema.parse({ title: '-', start, end: addMinutes(start, 180), hidden: true }),
    title: UNTRANSLATED,
  };
}

function EventEditor({ id }: OfRecord): ReactNode {
  useGermanFirst(id);
  const t = useText();
  const reader = useSiteReader();
  const editor = useEditor(event, { id, blank });
  const { value } = editor;
  const story = eventStory(reader, { id: editor.id, data: value });
  const moveTo = (start: Instant): void =>
    editor.change((data) => ({
      ...data,
      start,
      end: addMinutes(start, (Date.parse(data.end) - Date.parse(data.start)) / 60_000),
    }));
  return (
    <EditorPage
      editor={editor}
      title={value.title.de || t(labels.newEvent)}
      note={<StateBadge state={stateOf(value)} />}
      back={paths.events}
      pathOf={paths.event}
      width="full"
      actions={
        <>
          {!value.hidden && (
            <ShareButton title={story.title} path={story.href} record={{ kind: 'event', id: editor.id }} />
          )}
          <VisibilityButton editor={editor} />
        </>
      }
      aside={<SitePreview reader={reader} path={story.href} view={{ name: 'story', ...story }} />}
    >
      <Section>
        <TranslatedField {...wholeField(editor, 'title')} required autoFocus={!id} />
        <InstantField {...editor.field('start')} onChange={moveTo} />
        <InstantField {...editor.field('end')} />
        <TextField {...editor.field('location')} />
        <RichTextField {...wholeField(editor, 'content')} />
        <PictureField {...editor.field('picture')} />
        <SwitchField {...editor.field('cancelled')} hint={labels.cancelledHint} />
      </Section>
    </EditorPage>
  );
}
