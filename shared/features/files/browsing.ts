import type { Row } from '../../kernel/entity';
import { isPicture } from './picture';
import type { StoredFile } from './stored-file';

// How the library is filtered and sorted, on the screens and in the API alike.

export const fileKinds = ['image', 'document', 'video', 'audio', 'other'] as const;
export type FileKind = (typeof fileKinds)[number];

export function kindOf(file: StoredFile): FileKind {
  if (isPicture(file)) return 'image';
  if (file.mime_type.startsWith('video/')) return 'video';
  if (file.mime_type.startsWith('audio/')) return 'audio';
  return /^text\/|pdf|rtf|document|x-cfb/.test(file.mime_type) ? 'document' : 'other';
}

/** In lower case, without the dot; empty if the name has none. */
export function extensionOf(name: string): string {
  return /.\.([a-z0-9]{1,8})$/i.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** `type` is a kind, or the ending of a name. */
export function isOfType(file: StoredFile, type: string): boolean {
  return kindOf(file) === type || extensionOf(file.name) === type.toLowerCase().replace(/^\./, '');
}

export function hasTags({ tags }: StoredFile, wanted: readonly string[]): boolean {
  return wanted.every((tag) => tags.some((own) => own.toLowerCase() === tag.toLowerCase()));
}

type FileRow = Row<StoredFile>;

const alphabet = new Intl.Collator('de', { numeric: true });
const oldestFirst = (a: FileRow, b: FileRow): number => (a.created.at + a.id < b.created.at + b.id ? -1 : 1);

export const fileOrders = ['newest', 'oldest', 'name', 'size'] as const;
export type FileOrder = (typeof fileOrders)[number];

export const compareFiles: Record<FileOrder, (a: FileRow, b: FileRow) => number> = {
  newest: (a, b) => oldestFirst(b, a),
  oldest: oldestFirst,
  name: (a, b) => alphabet.compare(a.data.name, b.data.name),
  size: (a, b) => b.data.size - a.data.size,
};

const sortedSet = (words: string[]): string[] => [...new Set(words)].filter(Boolean).sort(alphabet.compare);

export const tagsOf = (rows: readonly FileRow[]): string[] => sortedSet(rows.flatMap(({ data }) => data.tags));
export const extensionsOf = (rows: readonly FileRow[]): string[] =>
  sortedSet(rows.map(({ data }) => extensionOf(data.name)));
