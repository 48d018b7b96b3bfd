import { Anchor, Button, CloseButton, Group, Text, UnstyledButton } from '@mantine/core';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Dialog } from '../../kit/dialog';
import type { FieldProps } from '../../kit/fields/field-props';
import { kitLabels } from '../../kit/labels';
import { findRows } from '../../kit/list/find-rows';
import { SearchInput } from '../../kit/list/search-input';
import { attempt } from '../../kit/notify';
import { Hint } from '../../kit/page';
import { downloads, galleries, type Collection } from './collections';
import { FieldFrame, type PickerLook } from './field-frame';
import { FilePicker } from './file-picker';
import { fileLabels as labels } from './labels';
import { Thumbnail } from './thumbnail';

const MAX_OFFERED = 50;

function Summary<Data>({ of, data, children }: { of: Collection<Data>; data: Data; children: ReactNode }): ReactNode {
  const t = useText();
  const entries = of.entries(data);
  return (
    <Group gap="sm" wrap="nowrap" flex={1} miw={0}>
      <Thumbnail file={useRow(storedFile, entries[0]?.file)?.data} width={72} />
      <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
        {children}
        <Text size="xs" c="dimmed">
          {t(of.count(entries.length))}
        </Text>
      </div>
    </Group>
  );
}

interface PickerProps<Data> {
  of: Collection<Data>;
  onPick: (id: string) => void;
  onClose: () => void;
}

/** A name that is not found can become a new one, whose files are picked or uploaded right away. */
function CollectionPicker<Data extends object>({ of, onPick, onClose }: PickerProps<Data>): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const [typed, setTyped] = useState('');
  const [isCreating, setCreating] = useState(false);
  const isEmpty = useRows(of.entity).length === 0;
  const rows = findRows(replica, of.entity, typed, MAX_OFFERED);
  const title = typed.trim() || t(of.create);
  const create = async (ids: string[]): Promise<void> => {
    const id = newId();
    await saveRecord(replica, of.entity, id, null, { title, [of.key]: ids.map((file) => ({ file })) });
    onPick(id);
  };

  if (isCreating)
    return <FilePicker kind={of.kind} multiple onPick={(ids) => attempt(() => create(ids))} onClose={onClose} />;
  return (
    <Dialog title={t(of.pick)} onClose={onClose}>
      <SearchInput
        data-autofocus
        maw="100%"
        maxLength={200}
        label={labels.searchOrName}
        value={typed}
        onChange={setTyped}
      />
      {rows.length === 0 && !isEmpty && <Hint>{t(kitLabels.noMatch)}</Hint>}
      {rows.map(({ id, data }) => (
        <div key={id} className="chosen-file">
          <Summary of={of} data={data}>
            <UnstyledButton className="list-link" fz="sm" onClick={() => onPick(id)}>
              {of.entity.title(data)}
            </UnstyledButton>
          </Summary>
        </div>
      ))}
      <Button variant="default" leftSection={<IconPlus size={15} />} onClick={() => setCreating(true)}>
        {typed.trim() ? t(labels.createNamed(title)) : title}
      </Button>
    </Dialog>
  );
}

type IdField = FieldProps<string | null> & PickerLook;

function CollectionField<Data extends object>({ of, ...field }: IdField & { of: Collection<Data> }): ReactNode {
  const t = useText();
  const row = useRow(of.entity, field.value);
  const [isPicking, setPicking] = useState(false);
  const pick = (id: string): void => {
    field.onChange(id);
    setPicking(false);
  };
  return (
    <FieldFrame field={field}>
      <Group gap="xs" wrap="nowrap" className={field.value ? 'chosen-file' : undefined}>
        {row && (
          <Summary of={of} data={row.data}>
            <Anchor component={Link} to={of.pathOf(row.id)} size="sm" fw={500}>
              {of.entity.title(row.data)}
            </Anchor>
          </Summary>
        )}
        {field.value && !row && (
          <Text size="xs" c="var(--mantine-color-error)" flex={1}>
            {t(labels.isGone)}
          </Text>
        )}
        <Button variant="default" flex="none" onClick={() => setPicking(true)}>
          {t(field.value ? labels.change : of.pick)}
        </Button>
        {field.value && <CloseButton aria-label={t(labels.takeOff)} onClick={() => field.onChange(null)} />}
      </Group>
      {isPicking && <CollectionPicker of={of} onPick={pick} onClose={() => setPicking(false)} />}
    </FieldFrame>
  );
}

export function GalleryField(field: IdField): ReactNode {
  return <CollectionField {...field} of={galleries} />;
}

export function DownloadField(field: IdField): ReactNode {
  return <CollectionField {...field} of={downloads} />;
}
