import { ActionIcon, Button, Group, Stack, Text, Tooltip } from '@mantine/core';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { IconArchive, IconTrash } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useActor } from '../../data/hooks';
import { useText } from '../../data/language';
import { useObserved } from '../../data/observable';
import { Dialog } from '../dialog';
import { unreadableFields } from '../fields/typed-input';
import { RecordInbox } from '../inbox/record-inbox';
import { kitLabels, saveStateLabels } from '../labels';
import { attempt, failureText } from '../notify';
import { Notice, Page, SideBySide, type PageProps } from '../page';
import { NEW, type FirstSave } from './editor-route';
import type { Editor } from './use-editor';

interface EditorProps<Data extends object> {
  editor: Editor<Data>;
  title: string;
  /** The list that the record belongs to. */
  back: string;
  /** Where a new record's address moves once it is saved. */
  pathOf: (id: string) => string;
  children: ReactNode;
}

interface EditorPageProps<Data extends object>
  extends EditorProps<Data>, Pick<PageProps, 'note' | 'actions' | 'width'> {
  /** Stands beside the form, and stays usable when the form is read-only. */
  aside?: ReactNode;
  /** Stands under the form, and stays usable too. */
  below?: ReactNode;
  /** Takes the place of deleting, for a record that others refer to. */
  archive?: (() => void) | undefined;
  /** It cannot be deleted here. */
  permanent?: boolean;
}

export function EditorPage<Data extends object>({
  editor,
  pathOf,
  actions,
  aside,
  below,
  archive,
  permanent,
  children,
  ...page
}: EditorPageProps<Data>): ReactNode {
  useOwnAddress(editor, pathOf);
  const allActions = (
    <>
      <SaveState editor={editor} />
      {archive ? (
        <ArchiveButton archive={archive} disabled={editor.readOnly} />
      ) : (
        !permanent && <RemoveButton editor={editor} back={page.back} />
      )}
      {actions}
    </>
  );
  return (
    <Page {...page} actions={allActions}>
      <SideBySide aside={aside}>
        <Stack>
          <EditorForm editor={editor}>{children}</EditorForm>
          {below}
        </Stack>
      </SideBySide>
    </Page>
  );
}

/** For small records that are edited over their list or calendar. */
export function EditorDialog<Data extends object>({
  editor,
  title,
  back,
  pathOf,
  children,
}: EditorProps<Data>): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const close = (): void => void navigate(back);
  useOwnAddress(editor, pathOf);
  return (
    <Dialog title={title} onClose={close} size="lg">
      <EditorForm editor={editor}>{children}</EditorForm>
      <Group className="dialog-footer" justify="end" gap="xs">
        <SaveState editor={editor} />
        <RemoveButton editor={editor} back={back} />
        <Button onClick={close}>{t(kitLabels.close)}</Button>
      </Group>
    </Dialog>
  );
}

/** For an entity with a single record. */
export function SettingsPage<Data extends object>({
  editor,
  title,
  tabs,
  aside,
  below,
  children,
}: Pick<EditorPageProps<Data>, 'editor' | 'title' | 'aside' | 'below' | 'children'> & { tabs?: ReactNode }): ReactNode {
  return (
    <Page title={title} width={aside ? 'full' : 'narrow'} actions={<SaveState editor={editor} />}>
      {tabs}
      <SideBySide aside={aside}>
        <EditorForm editor={editor}>{children}</EditorForm>
      </SideBySide>
      {below}
    </Page>
  );
}

function useOwnAddress({ id, row }: { id: string; row: unknown }, pathOf: (id: string) => string): void {
  const navigate = useNavigate();
  const { id: inAddress = NEW } = useParams();
  const target = row !== undefined && inAddress === NEW ? pathOf(id) : undefined;
  useEffect(() => {
    if (target) void navigate(target, { replace: true, state: { isFirstSave: true } satisfies FirstSave });
  }, [navigate, target]);
}

export function EditorForm<Data extends object>({
  editor,
  children,
}: Pick<EditorProps<Data>, 'editor' | 'children'>): ReactNode {
  const t = useText();
  const actor = useActor();
  const { heldByOther, takeOver } = editor.lock;
  const takeOverButton = (
    <Button size="xs" variant="default" onClick={() => attempt(takeOver)}>
      {t(kitLabels.editAnyway)}
    </Button>
  );
  return (
    <Stack>
      {editor.failure !== undefined && <Notice tone="problem">{t(failureText(editor.failure))}</Notice>}
      {!editor.mayEdit && <Notice>{t(kitLabels.readOnly)}</Notice>}
      {heldByOther && (
        <Notice tone="warning" action={takeOverButton}>
          {t(heldByOther.user === actor.id ? kitLabels.lockedInOtherTab : kitLabels.lockedBy(heldByOther.name))}
        </Notice>
      )}
      <RecordInbox id={editor.id} />
      <fieldset className="bare-fieldset" disabled={editor.readOnly}>
        <Stack>{children}</Stack>
      </fieldset>
    </Stack>
  );
}

function saveStateOf<Data extends object>({
  failure,
  dirty,
  problems,
  row,
}: Editor<Data>): keyof typeof saveStateLabels {
  if (failure !== undefined) return 'failed';
  if (dirty) return problems.length > 0 ? 'invalid' : 'saving';
  if (!row) return 'untouched';
  return row.unsent ? 'unsent' : 'saved';
}

export function SaveState<Data extends object>({ editor }: { editor: Editor<Data> }): ReactNode {
  const t = useText();
  const state = useObserved(unreadableFields) > 0 ? 'invalid' : saveStateOf(editor);
  const isBad = state === 'failed' || state === 'invalid';
  return (
    <Text size="xs" c={isBad ? 'var(--mantine-color-error)' : 'dimmed'} data-save-state={state}>
      {t(saveStateLabels[state])}
    </Text>
  );
}

function ArchiveButton({ archive, disabled }: { archive: () => void; disabled: boolean }): ReactNode {
  const label = useText()(kitLabels.archive);
  return (
    <Tooltip label={label}>
      <ActionIcon variant="default" size={36} aria-label={label} disabled={disabled} onClick={archive}>
        <IconArchive size={17} />
      </ActionIcon>
    </Tooltip>
  );
}

function RemoveButton<Data extends object>({ editor, back }: Pick<EditorProps<Data>, 'editor' | 'back'>): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  if (!mayWrite(useActor(), 'remove', editor.entity, editor.row) || (!editor.row && !editor.dirty)) return null;
  const remove = async (): Promise<void> => {
    await editor.remove();
    await navigate(back);
  };
  return (
    <Tooltip label={t(kitLabels.remove)}>
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t(kitLabels.remove)}
        disabled={editor.readOnly}
        onClick={() => attempt(remove)}
      >
        <IconTrash size={17} />
      </ActionIcon>
    </Tooltip>
  );
}
