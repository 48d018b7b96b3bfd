import { kindOf, type FileKind } from '@presshaus/shared/features/files/browsing';
import type { StoredFile } from '@presshaus/shared/features/files/stored-file';
import { IconFile, IconFileText, IconMovie, IconMusic, IconPhoto, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import './files.css';
import { useUrlOfPicture } from './use-picture-url';

const icons: Record<FileKind, Icon> = {
  image: IconPhoto,
  document: IconFileText,
  video: IconMovie,
  audio: IconMusic,
  other: IconFile,
};

/** One width for every list and field, so that a picture seen in one of them shows offline in all. */
export const THUMBNAIL_WIDTH = 480;

/** It stands beside the file's name, and so has no text of its own. Without a width, it fills its place. */
export function Thumbnail({ file, width }: { file: StoredFile | undefined; width?: number }): ReactNode {
  const url = useUrlOfPicture(file, THUMBNAIL_WIDTH);
  const Icon = icons[file ? kindOf(file) : 'other'];
  return (
    <span className="thumbnail" style={{ width }}>
      {url ? <img src={url} alt="" draggable={false} /> : <Icon size={width ? 20 : 36} stroke={1.3} />}
    </span>
  );
}
