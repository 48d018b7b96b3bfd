import { Button } from '@mantine/core';
import { formatFileSize, MEGABYTE } from '@presshaus/shared/features/files/file-size';
import { fileFields } from '@presshaus/shared/features/files/labels';
import { DEFAULT_QUOTA, quota, QUOTA_ID } from '@presshaus/shared/features/files/quota';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useActor, useRow, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { Confirm } from '../../kit/dialog';
import { NumberField } from '../../kit/fields/number-fields';
import { ListPage } from '../../kit/list/list-page';
import { useSelection } from '../../kit/list/use-selection';
import { FileFilters } from './file-filters';
import { FileTabs } from './file-tabs';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';
import { QuotaMeter } from './quota-meter';
import { SelectionBar } from './selection-bar';
import { shelf, useLibrary } from './use-library';
import { UsesInBrief } from './uses';

const withAttachments = shelf('filebrowser', () => true);

function QuotaDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const stored = useRow(quota, QUOTA_ID)?.data ?? null;
  const [megabytes, setMegabytes] = useState(Math.round((stored?.total ?? DEFAULT_QUOTA) / MEGABYTE));
  const save = (): Promise<unknown> => saveRecord(replica, quota, QUOTA_ID, stored, { total: megabytes * MEGABYTE });
  return (
    <Confirm action={t(labels.setQuota)} onConfirm={save} onClose={onClose}>
      <NumberField
        label={labels.quotaInMegabytes}
        hint={labels.quotaHint}
        value={megabytes}
        onChange={setMegabytes}
        autoFocus
      />
    </Confirm>
  );
}

/** All that counts toward the quota, attachments too, as a table. */
export function StoragePage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const library = useLibrary(withAttachments);
  const selection = useSelection(library.items, ({ data }) => data.name);
  const [isSettingQuota, setSettingQuota] = useState(false);
  const maySetQuota = mayWrite(useActor(), 'update', quota);
  return (
    <ListPage
      title={labels.storage}
      list={library}
      selection={selection}
      emptyHint={labels.nothingStored}
      pathOf={({ id }) => filePaths.file(id)}
      filters={<FileFilters library={library} />}
      tabs={<FileTabs />}
      actions={
        maySetQuota && (
          <Button variant="default" onClick={() => setSettingQuota(true)}>
            {t(labels.setQuota)}
          </Button>
        )
      }
      columns={[
        { label: fileFields.name, width: '1.4fr', cell: ({ data }) => data.name },
        {
          label: labels.usedIn,
          width: '1fr',
          wideOnly: true,
          cell: ({ id, data }) => (data.subject === null ? <UsesInBrief id={id} /> : t(labels.attachment)),
        },
        { label: labels.uploaded, width: '100px', wideOnly: true, cell: ({ created }) => formatDay(dayOf(created.at)) },
        {
          label: fileFields.size,
          width: '90px',
          align: 'end',
          cell: ({ data }) => formatFileSize(data.size, language),
        },
      ]}
    >
      <QuotaMeter />
      <SelectionBar selection={selection} library={library} />
      {isSettingQuota && <QuotaDialog onClose={() => setSettingQuota(false)} />}
    </ListPage>
  );
}
