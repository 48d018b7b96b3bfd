import { isPicture, shownArea, versionOfFile, widthFor, type Size } from '@presshaus/shared/features/files/picture';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import { useEffect, useEffectEvent, useState } from 'react';
import { drawPicture } from '../../data/draw-picture';
import type { FileContents } from '../../data/file-contents';
import { useIsOnline, useRow, useWorkspace } from '../../data/hooks';

const MAX_URLS = 500;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** The addresses that were made last. An `<img>` keeps its picture when its address is revoked. */
const urls = new Map<string, string>();

function urlFor(key: string, content: Blob): string {
  const url = urls.get(key) ?? URL.createObjectURL(content);
  urls.set(key, url);
  for (const [oldKey, oldUrl] of urls) {
    if (urls.size <= MAX_URLS) break;
    urls.delete(oldKey);
    URL.revokeObjectURL(oldUrl);
  }
  return url;
}

/** Crop and rotation are applied here, so that they show at once and offline. */
async function load(
  files: FileContents,
  picture: StoredFile & Size,
  width: number,
): Promise<{ content: Blob; isFinal: boolean } | undefined> {
  const needed = widthFor(Math.min(picture.width, (width * picture.width) / shownArea(picture, picture).width));
  const exact = await files.preview(picture, needed).catch(() => undefined);
  const source = exact ?? (await files.anyPreview(picture.hash));
  if (!source) return undefined;
  const isEdited = picture.rotation !== 0 || picture.crop !== null;
  return { content: isEdited ? await drawPicture(source, picture, width) : source, isFinal: exact !== undefined };
}

/** Like `usePictureUrl`, for a file as it stands in an editor. */
export function useUrlOfPicture(file: StoredFile | undefined, width: number): string | undefined {
  const { files } = useWorkspace();
  const isOnline = useIsOnline();
  const picture = file && isPicture(file) ? file : undefined;
  const key = picture && `${versionOfFile(picture)}/${width}`;
  const [loaded, setLoaded] = useState<{ key: string; url: string }>();
  const loadNow = useEffectEvent(async () => picture && load(files, picture, width));

  useEffect(() => {
    if (!key) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    const attempt = async (wait: number): Promise<void> => {
      const known = urls.get(key);
      const result = known ? undefined : await loadNow().catch(() => undefined);
      if (!isWanted) return;
      const url = known ?? (result && urlFor(result.isFinal ? key : `${key}~`, result.content));
      if (url) setLoaded({ key, url });
      // Another device may still be uploading it.
      if (isOnline && !urls.has(key)) timer = setTimeout(() => void attempt(Math.min(wait * 2, LAST_RETRY_MS)), wait);
    };
    void attempt(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, isOnline]);

  return key && (loaded?.key === key ? loaded.url : urls.get(key));
}

/**
 * An address that an `<img>` can show here and now: offline, before the upload, and in the desktop app.
 * It is undefined while the picture loads, and if this device has never seen it and cannot fetch it.
 */
export function usePictureUrl(id: string | null | undefined, width: number): string | undefined {
  return useUrlOfPicture(useRow(storedFile, id)?.data, width);
}
