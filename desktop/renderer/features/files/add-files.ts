import {
  cleanName,
  hashOfContent,
  pictureSize,
  requireAllowedSize,
  typeOfContent,
  type ContentFacts,
} from '@presshaus/shared/features/files/content';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import { isPicture, PICTURE_TYPES, UNEDITED } from '@presshaus/shared/features/files/picture';
import { quota, QUOTA_ID, requireRoom, usageOf } from '@presshaus/shared/features/files/quota';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { measurePicture } from '../../data/draw-picture';
import type { Workspace } from '../../data/workspace';

export interface Destination {
  /** The record to attach to, or null for the library. */
  subject: string | null;
  picturesOnly?: boolean;
  tags?: string[];
}

async function examine(file: File, { subject, picturesOnly }: Destination): Promise<[Blob, ContentFacts]> {
  const { name, size } = file;
  requireAllowedSize(name, size);
  const mime_type = await typeOfContent(file);
  const looksLikePicture = PICTURE_TYPES.includes(mime_type);
  if (picturesOnly && !looksLikePicture) throw new AppError('invalid', fileLabels.noPicture(name));
  // A copy, because a `File` only points to the disk, where it may be changed or removed.
  const content = await new Response(file.stream(), { headers: { 'content-type': mime_type } }).blob();
  const facts = { hash: await hashOfContent(content), size, mime_type, width: null, height: null };
  // An attachment is only ever handed back as it came.
  if (!looksLikePicture || subject !== null) return [content, facts];

  requireAllowedSize(name, size, mime_type);
  const measured = await measurePicture(content).catch((cause: unknown) => {
    throw new AppError('invalid', fileLabels.unreadablePicture(name), [], { cause });
  });
  return [content, { ...facts, ...pictureSize(name, mime_type, measured) }];
}

/** The record that already holds this content in the same place. Content that is new must fit the quota. */
function twinOf(
  { replica: { view } }: Workspace,
  name: string,
  facts: ContentFacts,
  subject: string | null,
): Row<StoredFile> | undefined {
  const same = view.where(storedFile, 'hash', facts.hash);
  if (same.length === 0) requireRoom(usageOf(view.row(quota, QUOTA_ID), view.rows(storedFile)), name, facts.size);
  return same.find(({ data }) => data.subject === subject);
}

export interface Added {
  id: string;
  /** Set if the file was there before. */
  twin?: StoredFile;
}

export async function addFile(workspace: Workspace, file: File, destination: Destination): Promise<Added> {
  const { subject, tags } = destination;
  const [content, facts] = await examine(file, destination);
  const twin = twinOf(workspace, file.name, facts, subject);
  if (twin) {
    await workspace.files.supply(facts.hash, content);
    return { id: twin.id, twin: twin.data };
  }
  const id = newId();
  const data = { ...facts, name: cleanName(file.name), subject, tags };
  await workspace.files.add(facts.hash, content, () => saveRecord(workspace.replica, storedFile, id, null, data));
  return { id };
}

/** Gives a library file another content, wherever it is used. A picture can only be replaced by a picture. */
export async function replaceFile(workspace: Workspace, row: Row<StoredFile>, file: File): Promise<void> {
  const [content, facts] = await examine(file, { subject: null, picturesOnly: isPicture(row.data) });
  if (twinOf(workspace, file.name, facts, null)) throw new AppError('conflict', fileLabels.duplicate);
  const data = { ...row.data, ...facts, ...UNEDITED, name: cleanName(file.name) };
  await workspace.files.add(facts.hash, content, () =>
    saveRecord(workspace.replica, storedFile, row.id, row.data, data),
  );
}
