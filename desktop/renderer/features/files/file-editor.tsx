import { Anchor, Button, Group, TextInput } from '@mantine/core';
import { tagsOf } from '@presshaus/shared/features/files/browsing';
import { isForeignImage, isPicture, isPublicFile, shownArea } from '@presshaus/shared/features/files/picture';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import { found, notFound } from '@presshaus/shared/kernel/errors';
import { IconCrop, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRows, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { serverUrl } from '../../data/server';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import { useEditor, type Editor } from '../../kit/editor/use-editor';
import { useRecordPath } from '../../kit/feature';
import { LongTextField, SwitchField, TextField } from '../../kit/fields/basic-fields';
import { TagsField } from '../../kit/fields/tags-field';
import { attempt } from '../../kit/notify';
import { Hint, NotFoundPage, Notice, Section } from '../../kit/page';
import { replaceFile } from './add-files';
import { ChooseFiles } from './drop-area';
import { saveOriginal } from './file-actions';
import { measuresOf } from './file-grid';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';
import { UploadStatus } from './uploads';
import { useUrlOfPicture } from './use-picture-url';
import { useCarefulRemoval, UsesSection } from './uses';

export const EDITOR_WIDTH = 1200;

/** A file begins with an upload, never in an editor. */
export function useFileEditor(id: string): Editor<StoredFile> {
  return useEditor(storedFile, {
    id,
    blank: () => {
      throw notFound();
    },
  });
}

export function FileScreen(): ReactNode {
  return <EditorRoute entity={storedFile}>{(id) => (id ? <FileEditor id={id} /> : <NotFoundPage />)}</EditorRoute>;
}

function Preview({ editor }: { editor: Editor<StoredFile> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const workspace = useWorkspace();
  const { id, row, value: file } = editor;
  const url = useUrlOfPicture(file, EDITOR_WIDTH);
  const area = isPicture(file) && shownArea(file, file);
  const replace = async (chosen: File): Promise<void> => {
    await editor.flush();
    await replaceFile(workspace, found(workspace.replica.view.row(storedFile, id)), chosen);
  };
  return (
    <Section>
      {area && (
        <div className="picture-stage" style={{ aspectRatio: area.width / area.height }}>
          {url && <img src={url} alt={file.description || file.name} />}
        </div>
      )}
      <UploadStatus only={[id]} />
      <div>
        <Hint>{`${file.mime_type} · ${measuresOf(file, language)}`}</Hint>
        {row && <Hint>{t(labels.uploadedBy(formatDay(dayOf(row.created.at)), row.created.name))}</Hint>}
      </div>
      <Group gap="xs">
        {area && (
          <Button variant="default" component={Link} to={filePaths.image(id)} leftSection={<IconCrop size={16} />}>
            {t(labels.editPicture)}
          </Button>
        )}
        {file.subject === null && !editor.readOnly && (
          <ChooseFiles
            variant="default"
            label={t(labels.replace)}
            multiple={false}
            picturesOnly={isPicture(file)}
            onFiles={([chosen]) => chosen && attempt(() => replace(chosen))}
          />
        )}
      </Group>
    </Section>
  );
}

function AttachmentNotice({ subject }: { subject: string }): ReactNode {
  const t = useText();
  const path = useRecordPath(useWorkspace().replica.view.envelope(subject)?.type ?? '', subject);
  const link = path && (
    <Anchor component={Link} to={path} size="sm">
      {t(labels.toSubject)}
    </Anchor>
  );
  return <Notice action={link}>{t(labels.isAttachment)}</Notice>;
}

function FileEditor({ id }: { id: string }): ReactNode {
  const t = useText();
  const workspace = useWorkspace();
  const [editor, removalDialog] = useCarefulRemoval(useFileEditor(id));
  const knownTags = tagsOf(useRows(storedFile));
  const file = editor.value;
  const isInLibrary = file.subject === null;
  const below = isInLibrary && (
    <>
      <UsesSection id={id} />
      {isPublicFile(file) && (
        <Section>
          <TextInput
            readOnly
            label={t(labels.address)}
            value={`${serverUrl}/api/v0/download/${id}`}
            onFocus={({ target }) => target.select()}
          />
        </Section>
      )}
    </>
  );
  const saveButton = (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} />}
      onClick={() => attempt(() => saveOriginal(workspace, file))}
    >
      {t(labels.original)}
    </Button>
  );
  return (
    <EditorPage
      editor={editor}
      title={editor.row?.data.name ?? file.name}
      back={isInLibrary ? filePaths.library : filePaths.storage}
      pathOf={filePaths.file}
      actions={saveButton}
      below={below}
    >
      {file.subject !== null && <AttachmentNotice subject={file.subject} />}
      {isInLibrary && isForeignImage(file) && <Notice tone="warning">{t(labels.foreignImage)}</Notice>}
      <div className="two-panes">
        <Preview editor={editor} />
        <Section>
          <TextField {...editor.field('name')} required />
          <LongTextField {...editor.field('description')} {...(isPicture(file) && { hint: labels.descriptionHint })} />
          {isPicture(file) && <LongTextField {...editor.field('description_en')} />}
          <TagsField
            {...editor.field('tags')}
            suggestions={knownTags}
            problem={editor.problems.find(({ field }) => field.startsWith('tags'))?.text}
          />
          {isInLibrary && !isForeignImage(file) && (
            <SwitchField {...editor.field('private')} hint={labels.privateHint} />
          )}
        </Section>
      </div>
      {removalDialog}
    </EditorPage>
  );
}
