import { download } from '../files/download';
import { formatFileSize } from '../files/file-size';
import { gallery } from '../files/gallery';
import { downloadPath, isPublicFile } from '../files/picture';
import { storedFile } from '../files/stored-file';
import { sitePicture, type SiteReader } from './site-reader';
import { inLanguage } from './translated';
import type { FileLink, GalleryView } from './views';

export function galleryView(reader: SiteReader, id: string | null): GalleryView | undefined {
  const data = reader.get(gallery, id)?.data;
  if (!data) return undefined;
  const { settings } = data;
  const pictures = data.pictures
    .flatMap(({ file, caption: de, caption_en: en }) => {
      const picture = sitePicture(reader, file);
      const place = settings.order === 'random' ? reader.chance() : 0;
      return picture ? { place, picture: { ...picture, caption: inLanguage({ de, en }, reader.language) } } : [];
    })
    .sort((a, b) => a.place - b.place)
    .map(({ picture }) => picture);
  return pictures.length > 0 ? { pictures, settings } : undefined;
}

export function fileLinks(reader: SiteReader, id: string | null): FileLink[] {
  return (reader.get(download, id)?.data.files ?? []).flatMap(({ file, label: de, label_en: en }) => {
    const row = reader.get(storedFile, file);
    if (!row || !isPublicFile(row.data)) return [];
    const { name, size } = row.data;
    const extension = /\.([a-z0-9]{1,5})$/i.exec(name)?.[1]?.toUpperCase();
    return {
      label: inLanguage({ de, en }, reader.language) || name,
      href: downloadPath(row),
      detail: [extension, formatFileSize(size, reader.language)].filter(Boolean).join(', '),
    };
  });
}
