import { Group } from '@mantine/core';
import { contentView } from '@presshaus/shared/features/content/block-views';
import { contentLabels, menuNames } from '@presshaus/shared/features/content/labels';
import { liveIdOf, livePage, page, withdrawPage, type Page } from '@presshaus/shared/features/content/page';
import { pagePath, pathFrom } from '@presshaus/shared/features/content/page-path';
import { pageAt, publishedPages } from '@presshaus/shared/features/content/published-pages';
import { starterPages } from '@presshaus/shared/features/content/starter-pages';
import { UNTRANSLATED, type Translated } from '@presshaus/shared/features/content/translated';
import type { Problem } from '@presshaus/shared/kernel/errors';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import { check } from '@presshaus/shared/kernel/validation';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useText } from '../../../data/language';
import { CommandButton } from '../../../kit/command-button';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField } from '../../../kit/fields/basic-fields';
import { TypedInput } from '../../../kit/fields/typed-input';
import { Section } from '../../../kit/page';
import { PictureField } from '../../files/file-fields';
import { BlockList } from '../blocks/block-list';
import { TranslatedField, wholeField } from '../fields/translated-fields';
import { labels } from '../labels';
import { contentPaths as paths } from '../paths';
import { ShareButton } from '../share-button';
import { SitePreview } from '../site-preview';
import { useGermanFirst, useSiteReader } from '../use-site';
import { StateBadge, stateOfPage } from './page-state';
import { PublishButton } from './publish-button';
import { Revisions } from './revisions';

export const PageScreen = editorScreen(page, PageEditor);

function readPath(typed: string): Typed<string> {
  const checked = check(pagePath, typed);
  return checked.ok ? checked : { problem: checked.problems[0]?.text ?? contentLabels.badPath };
}

/** Never the home page's address, which a title of signs alone would give. */
const pathForTitle = ({ de }: Translated): string => pathFrom(de.replaceAll('/', ' ')).replace(/^\/$/, '');

function PageEditor({ id }: OfRecord): ReactNode {
  useGermanFirst(id);
  const t = useText();
  const reader = useSiteReader();
  const [query] = useSearchParams();
  const [chosen, choose] = useState<string>();

  function blank(): Page {
    const order = Math.max(0, ...reader.all(page).map(({ data }) => (data.menu === 'main' ? data.order : 0))) + 1;
    const empty = { ...page.schema.parse({ title: '-', path: '/', order }), title: UNTRANSLATED, path: '' };
    return starterPages.find(({ path }) => path === query.get('starter')) ?? empty;
  }

  function problems({ path }: Page): Problem[] {
    const other = path ? pageAt(publishedPages(reader), path) : undefined;
    return other?.id && other.id !== id
      ? [{ field: 'path', text: contentLabels.pathTaken(other.content.title.de) }]
      : [];
  }

  const editor = useEditor(page, { id, blank, problems });
  const { value, row } = editor;
  const live = reader.get(livePage, liveIdOf(editor.id))?.data;
  const state = stateOfPage(row?.data ?? value, live);
  // The switch stays when it is turned off, so that a slip can be taken back.
  const [wasUnreviewed] = useState(value.needs_review);

  /** The address follows the title until it is changed by hand, or published. */
  const retitle = (title: Translated): void =>
    editor.change((data) => ({
      ...data,
      title,
      ...(!live && !isStarter(data) && data.path === pathForTitle(data.title) && { path: pathForTitle(title) }),
    }));

  return (
    <EditorPage
      editor={editor}
      title={value.title.de || t(labels.newPage)}
      note={<StateBadge state={state} />}
      back={paths.pages}
      pathOf={paths.page}
      width="full"
      actions={
        <>
          {live && <ShareButton title={live.title.de} path={live.path} />}
          {live && row && <CommandButton command={withdrawPage} subject={row} input={{}} />}
          <PublishButton editor={editor} isPublished={state === 'published' && !editor.dirty} />
        </>
      }
      aside={
        <SitePreview
          reader={reader}
          path={value.path}
          view={{ name: 'content', ...contentView(reader, value) }}
          chosen={chosen}
          onChoose={choose}
        />
      }
    >
      <Section>
        <TranslatedField {...wholeField(editor, 'title')} onChange={retitle} required autoFocus={!id} />
        <Group grow align="start">
          <TypedInput {...editor.field('path')} format={String} parse={readPath} required />
          <SelectField {...editor.field('menu')} choices={choicesOf(menuNames)} />
        </Group>
        {(wasUnreviewed || value.needs_review || live?.needs_review) && (
          <SwitchField {...editor.field('needs_review')} />
        )}
      </Section>
      <BlockList
        blocks={value.blocks}
        change={(update) => editor.change((data) => ({ ...data, blocks: update(data.blocks) }))}
        problems={editor.problems}
        chosen={chosen}
        onChoose={choose}
      />
      <Section title={t(labels.seo)}>
        <TranslatedField {...wholeField(editor, 'seo.title')} />
        <TranslatedField {...wholeField(editor, 'seo.description')} rows={2} hint={labels.seoHint} />
        <PictureField {...editor.field('seo.image')} />
        <SwitchField {...editor.field('seo.noindex')} />
      </Section>
      <Revisions editor={editor} current={live?.revision} />
    </EditorPage>
  );
}

/** Other pages link to a starter's address. A title that only passes through it while it is typed makes no starter. */
const isStarter = ({ path, menu }: Page): boolean =>
  starterPages.some((starter) => starter.path === path && starter.menu === menu);
