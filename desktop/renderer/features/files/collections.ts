import { download, type Download } from '@presshaus/shared/features/files/download';
import { gallery, type Gallery } from '@presshaus/shared/features/files/gallery';
import type { Entity } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';

/** What galleries and download lists have in common: a title, and files. */
export interface Collection<Data> {
  entity: Entity<Data, unknown>;
  kind: 'picture' | 'file';
  /** The field that lists its files. */
  key: keyof Data;
  entries: (data: Data) => readonly { file: string }[];
  pathOf: (id?: string) => string;
  plural: Text;
  emptyHint: Text;
  pick: Text;
  create: Text;
  count: (files: number) => Text;
}

export const galleries: Collection<Gallery> = {
  entity: gallery,
  kind: 'picture',
  key: 'pictures',
  entries: ({ pictures }) => pictures,
  pathOf: filePaths.gallery,
  plural: labels.galleries,
  emptyHint: labels.noGalleries,
  pick: labels.pickGallery,
  create: labels.newGallery,
  count: labels.pictureCount,
};

export const downloads: Collection<Download> = {
  entity: download,
  kind: 'file',
  key: 'files',
  entries: ({ files }) => files,
  pathOf: filePaths.download,
  plural: labels.downloads,
  emptyHint: labels.noDownloads,
  pick: labels.pickDownload,
  create: labels.newDownload,
  count: labels.count,
};
