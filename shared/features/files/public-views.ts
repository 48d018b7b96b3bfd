import type { Row } from '../../kernel/entity';
import type { Language } from '../../kernel/labels';
import type { Download } from './download';
import type { Gallery, GallerySettings } from './gallery';
import { downloadPath, inLanguage, isPublicFile, pictureOf, type Picture } from './picture';
import type { StoredFile } from './stored-file';

// What a visitor gets of a gallery or a download. Files that are deleted or private are left out.

type FileOf = (id: string) => Row<StoredFile> | undefined;

export interface GalleryView {
  settings: GallerySettings;
  pictures: (Picture & { caption: string })[];
}

export function galleryView({ settings, pictures }: Gallery, fileOf: FileOf, language: Language): GalleryView {
  return {
    settings,
    pictures: pictures.flatMap(({ file, caption, caption_en }) => {
      const picture = pictureOf(fileOf(file), language);
      return picture ? { ...picture, caption: inLanguage(language, caption, caption_en) } : [];
    }),
  };
}

export interface DownloadView {
  title: string;
  /** `size` is in bytes, for `formatFileSize`. */
  files: { label: string; name: string; size: number; href: string }[];
}

export function downloadView({ title, title_en, files }: Download, fileOf: FileOf, language: Language): DownloadView {
  return {
    title: inLanguage(language, title, title_en),
    files: files.flatMap(({ file, label, label_en }) => {
      const row = fileOf(file);
      if (!row || !isPublicFile(row.data)) return [];
      const { name, size } = row.data;
      return { label: inLanguage(language, label, label_en) || name, name, size, href: downloadPath(row) };
    }),
  };
}
