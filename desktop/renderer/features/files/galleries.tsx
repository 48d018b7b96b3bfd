import { SimpleGrid, Stack } from '@mantine/core';
import { gallery, MAX_COLUMNS, MAX_ROWS, type Gallery } from '@presshaus/shared/features/files/gallery';
import { galleryChoices, galleryFields } from '@presshaus/shared/features/files/labels';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { blankOf } from '../../kit/editor/blank';
import { EditorPage } from '../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { useEditor, type Editor } from '../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField, TextField, type Choices } from '../../kit/fields/basic-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { Hint, Section } from '../../kit/page';
import { CollectionList } from './collection-list';
import { galleries } from './collections';
import { EntryTexts } from './entry-texts';
import { FileListField } from './file-list-field';
import { GalleryPreview } from './gallery-preview';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';
import { useCarefulRemoval, UsesSection } from './uses';

export function GalleryList(): ReactNode {
  return <CollectionList of={galleries} />;
}

export const GalleryScreen = editorScreen(gallery, GalleryEditor);

const upTo = (most: number): Choices<number> =>
  Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);

function Settings({ editor }: { editor: Editor<Gallery> }): ReactNode {
  const t = useText();
  return (
    <Section title={t(galleryFields.settings)}>
      <SimpleGrid cols={2} verticalSpacing="xs">
        <SelectField {...editor.field('settings.columns')} choices={upTo(MAX_COLUMNS)} />
        <SelectField {...editor.field('settings.rows')} choices={upTo(MAX_ROWS)} />
        <SelectField {...editor.field('settings.proportion')} choices={choicesOf(galleryChoices.proportion)} />
        <SelectField {...editor.field('settings.order')} choices={choicesOf(galleryChoices.order)} />
        <SelectField {...editor.field('settings.captions')} choices={choicesOf(galleryChoices.captions)} />
        <SelectField {...editor.field('settings.click')} choices={choicesOf(galleryChoices.click)} />
        <SelectField {...editor.field('settings.transition')} choices={choicesOf(galleryChoices.transition)} />
        <NumberField {...editor.field('settings.transition_time')} whenEmpty={0} />
      </SimpleGrid>
      <Hint>{t(labels.slidesHint)}</Hint>
      <SwitchField {...editor.field('settings.stretch')} hint={labels.stretchHint} />
      <SwitchField {...editor.field('settings.pan')} />
    </Section>
  );
}

function GalleryEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const blank = (): Gallery => blankOf(gallery, 'title');
  const [editor, removalDialog] = useCarefulRemoval(useEditor(gallery, { id, blank }));
  return (
    <EditorPage
      editor={editor}
      title={editor.value.title || t(labels.newGallery)}
      back={filePaths.galleries}
      pathOf={filePaths.gallery}
      below={editor.row && <UsesSection id={editor.id} />}
    >
      <div className="two-panes">
        <Section>
          <TextField {...editor.field('title')} required autoFocus={!id} />
          <FileListField
            {...editor.field('pictures')}
            kind="picture"
            fileOf={({ file }) => file}
            entryFor={(file) => ({ uuid: newId(), file, caption: '', caption_en: '' })}
          >
            {(entry, index, set) => (
              <EntryTexts
                {...{ entry, set }}
                labels={{ caption: galleryFields.caption, caption_en: galleryFields.caption_en }}
                problemAt={(key) => editor.problemAt(`pictures.${index}.${key}`)}
              />
            )}
          </FileListField>
        </Section>
        <Stack>
          <GalleryPreview gallery={editor.value} />
          <Settings editor={editor} />
        </Stack>
      </div>
      {removalDialog}
    </EditorPage>
  );
}
