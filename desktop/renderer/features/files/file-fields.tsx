import { Button, CloseButton, Group } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import type { FieldProps } from '../../kit/fields/field-props';
import { ChosenFile } from './chosen-file';
import { FieldFrame, type PickerLook } from './field-frame';
import { FileListField } from './file-list-field';
import { FilePicker } from './file-picker';
import { fileLabels as labels } from './labels';

type IdField = FieldProps<string | null> & PickerLook;

export function PictureField(field: IdField): ReactNode {
  const t = useText();
  const [isPicking, setPicking] = useState(false);
  return (
    <FieldFrame field={field}>
      <Group gap="xs" wrap="nowrap" className={field.value ? 'chosen-file' : undefined}>
        {field.value && <ChosenFile id={field.value} />}
        <Button
          variant="default"
          flex="none"
          leftSection={!field.value && <IconPhoto size={16} />}
          onClick={() => setPicking(true)}
        >
          {t(field.value ? labels.change : labels.pickPicture)}
        </Button>
        {field.value && <CloseButton aria-label={t(labels.takeOff)} onClick={() => field.onChange(null)} />}
      </Group>
      {isPicking && (
        <FilePicker kind="picture" onPick={([id]) => field.onChange(id)} onClose={() => setPicking(false)} />
      )}
    </FieldFrame>
  );
}

export function PicturesField(field: FieldProps<string[]> & PickerLook): ReactNode {
  return <FileListField {...field} kind="picture" fileOf={(id) => id} entryFor={(id) => id} />;
}
