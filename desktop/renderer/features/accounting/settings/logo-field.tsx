import { Button, FileButton, Group } from '@mantine/core';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useRef, useState, type ReactNode } from 'react';
import { useRow, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import type { FieldProps } from '../../../kit/fields/field-props';
import { failureText } from '../../../kit/notify';
import { Hint, Notice } from '../../../kit/page';
import { labels } from './labels';
import { scaleLogo } from './scale-logo';

const IMAGE_TYPES = 'image/png,image/jpeg,image/webp,image/svg+xml';

/** Each logo is a new record, since issued documents go on naming the one before. */
export function LogoField({ value, onChange }: FieldProps<string | null>): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const logo = useRow(letterheadLogo, value);
  const [failure, setFailure] = useState<unknown>();
  const forgetFile = useRef<() => void>(null);

  const take = async (file: File | null): Promise<void> => {
    if (!file) return;
    setFailure(undefined);
    // Else choosing the same file again would be no change.
    forgetFile.current?.();
    const id = newId();
    await saveRecord(replica, letterheadLogo, id, null, { image: await scaleLogo(file) });
    onChange(id);
  };

  return (
    <>
      <Hint>{t(labels.logoHint)}</Hint>
      <Group gap="sm">
        {logo && <img src={logo.data.image} alt={t(labels.logo)} style={{ maxWidth: 210, maxHeight: 72 }} />}
        <FileButton accept={IMAGE_TYPES} resetRef={forgetFile} onChange={(file) => void take(file).catch(setFailure)}>
          {(props) => (
            <Button {...props} variant="default">
              {t(labels.chooseLogo)}
            </Button>
          )}
        </FileButton>
        {value && (
          <Button variant="default" onClick={() => onChange(null)}>
            {t(labels.removeLogo)}
          </Button>
        )}
      </Group>
      {failure !== undefined && <Notice tone="problem">{t(failureText(failure))}</Notice>}
    </>
  );
}
