import { Button } from '@mantine/core';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { exportUnsent } from '@presshaus/sync/replica/unsent-file';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { download } from '../download';
import { inboxLabels } from '../labels';

export function ExportUnsentButton(): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const save = (): void =>
    download(`presshaus-${dayOf(replica.clock())}.json`, exportUnsent(replica), 'application/json');
  return (
    <Button variant="default" leftSection={<IconDownload size={16} />} onClick={save}>
      {t(inboxLabels.exportUnsent)}
    </Button>
  );
}
