import { fileLabels as sharedLabels } from '@presshaus/shared/features/files/labels';
import { storedFile, UNKNOWN_TYPE, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import type { Workspace } from '../../data/workspace';
import { download } from '../../kit/download';
import { kitLabels } from '../../kit/labels';
import { offerUndo } from '../../kit/notify';
import { fileLabels } from './labels';

export async function saveOriginal({ files }: Workspace, { name, hash }: StoredFile): Promise<void> {
  download(name, await files.read(hash), UNKNOWN_TYPE);
}

/** Offers one undo for all that could be removed. */
export async function removeFiles({ replica }: Workspace, rows: readonly Row<StoredFile>[]): Promise<void> {
  const results = await Promise.allSettled(rows.map((row) => removeRecord(replica, storedFile, row)));
  const removed = rows.filter((_row, index) => results[index]?.status === 'fulfilled');
  const [first, second] = removed;
  if (first) {
    offerUndo(second ? fileLabels.removedMany(removed.length) : kitLabels.removed(first.data.name), () =>
      Promise.all(removed.map(({ id, data }) => saveRecord(replica, storedFile, id, null, data))),
    );
  }
  if (removed.length < rows.length)
    throw new AppError('conflict', sharedLabels.notRemoved(rows.length - removed.length));
}
