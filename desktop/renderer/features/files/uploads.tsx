import { Badge, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsOnline, useRows, useUnsentFiles, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { useObserved } from '../../data/observable';
import { inboxLabels, kitLabels } from '../../kit/labels';
import { attempt } from '../../kit/notify';
import { Notice } from '../../kit/page';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';

/** Says that a content is still on this device, and how far its upload is. */
export function UploadBadge({ hash }: { hash: string }): ReactNode {
  return useUnsentFiles().includes(hash) && <UnsentBadge hash={hash} />;
}

function UnsentBadge({ hash }: { hash: string }): ReactNode {
  const t = useText();
  const upload = useObserved(useWorkspace().files.uploads)[hash];
  if (!upload) return <Badge color="yellow">{t(labels.unsent)}</Badge>;
  if ('refusal' in upload) return <Badge color="red">{t(labels.refused)}</Badge>;
  return <Badge color="blue">{t(labels.uploadedShare(Math.floor(upload.share * 100)))}</Badge>;
}

/** The uploads of the given files, or of all: one bar for those that are due, and the reason for each refusal. */
export function UploadStatus({ only }: { only?: readonly string[] }): ReactNode {
  const t = useText();
  const { files } = useWorkspace();
  const [unsent, uploads, isOnline] = [useUnsentFiles(), useObserved(files.uploads), useIsOnline()];
  const waiting = useRows(storedFile).filter(
    ({ id, data }) => unsent.includes(data.hash) && (only?.includes(id) ?? true),
  );
  const states = waiting.map((row) => ({ ...row, refusal: undefined, share: undefined, ...uploads[row.data.hash] }));
  const due = states.filter(({ refusal }) => !refusal);
  const current = due.find(({ share }) => share !== undefined);

  return (
    <>
      {due.length > 0 && !isOnline && <Notice tone="warning">{t(labels.waitingOffline(due.length))}</Notice>}
      {due.length > 0 && isOnline && (
        <Stack gap={4}>
          <Text size="sm" truncate>
            {t(labels.uploading(due.length))} {current?.data.name}
          </Text>
          <Progress value={(current?.share ?? 0) * 100} aria-label={t(labels.progress)} />
        </Stack>
      )}
      {states.map(({ id, data, refusal }) => {
        const actions = (
          <Group gap="xs">
            <Button size="xs" variant="default" onClick={() => attempt(() => files.sendAgain(data.hash))}>
              {t(inboxLabels.tryAgain)}
            </Button>
            {!only && (
              <Button size="xs" variant="default" component={Link} to={filePaths.file(id)}>
                {t(kitLabels.open)}
              </Button>
            )}
          </Group>
        );
        return (
          refusal && (
            <Notice key={id} tone="problem" action={actions}>
              {t(refusal)}
            </Notice>
          )
        );
      })}
    </>
  );
}
