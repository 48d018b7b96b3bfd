import { Button, FileButton, Group, Input } from '@mantine/core';
import {
  MAX_PICTURE_CHARACTERS,
  PICTURE_SIZE,
  voucherPicture,
} from '@presshaus/shared/features/sales/vouchers/template';
import { invalidField } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useRef, type ReactNode } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { canvasOf, readPicture } from '../../../kit/canvas';
import type { FieldProps } from '../../../kit/fields/field-props';
import { attempt } from '../../../kit/notify';
import { labels } from './labels';

const MAX_BYTES = 20_000_000;
const QUALITIES = [0.85, 0.7, 0.5, 0.3, 0.1];

/** Crops it to its place on the page, as the best JPEG that fits into a record. */
async function cropped(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw invalidField('', labels.notAPicture);
  const image = await readPicture(file, labels.notAPicture);
  const scale = Math.max(PICTURE_SIZE.width / image.width, PICTURE_SIZE.height / image.height);
  const [width, height] = [PICTURE_SIZE.width / scale, PICTURE_SIZE.height / scale];
  const canvas = canvasOf(
    image,
    { x: (image.width - width) / 2, y: (image.height - height) / 2, width, height },
    scale,
  );
  image.close();
  for (const quality of QUALITIES) {
    const url = canvas.toDataURL('image/jpeg', quality);
    if (url.length <= MAX_PICTURE_CHARACTERS) return url;
  }
  throw invalidField('', labels.notAPicture);
}

export function PictureField({ label, value, onChange }: FieldProps<string | null>): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const forgetFile = useRef<() => void>(null);
  const take = async (file: File): Promise<void> => {
    // Else choosing the same file again would be no change.
    forgetFile.current?.();
    const id = newId();
    await saveRecord(replica, voucherPicture, id, null, { image: await cropped(file) });
    onChange(id);
  };
  return (
    <Input.Wrapper label={t(label)} labelElement="div" description={t(labels.pictureHint)}>
      <Group gap="xs" mt={6}>
        <FileButton
          accept="image/jpeg,image/png,image/webp"
          resetRef={forgetFile}
          onChange={(file) => file && attempt(() => take(file))}
        >
          {(props) => (
            <Button {...props} variant="default">
              {t(labels.choosePicture)}
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="default" onClick={() => onChange(null)}>
            {t(labels.removePicture)}
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
