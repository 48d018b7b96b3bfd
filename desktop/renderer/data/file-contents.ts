import { isPicture, PICTURE_WIDTHS, UNEDITED, type Size } from '@presshaus/shared/features/files/picture';
import {
  contentPath,
  handoverPath,
  previewPath,
  storedFile,
  type StoredFile,
} from '@presshaus/shared/features/files/stored-file';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import type { Text } from '@presshaus/shared/kernel/labels';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { Replica } from '@presshaus/sync/replica/replica';
import { createStore, del, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { drawPicture } from './draw-picture';
import { fetchContent, isMissingOnServer, sendContent } from './file-transfer';
import { Observable } from './observable';
import { withLock } from './tabs';

const UNSENT = 'unsent:';
const HELD = 'held:';
/** What stays on the device of a picture that was added here. */
const KEPT_WIDTH = 1200;
/** A record may come back by an undo or from the inbox, so unsent content outlives it for this long. */
const ORPHAN_MS = 30 * 86_400_000;
const SOON_MS = 500;
const RETRY_MS = 30_000;
/** A revoked device must end up empty, so it does not wait for the line for ever. */
const HANDOVER_TRIES = 3;
const HANDOVER_PAUSE_MS = 2000;

const previewKey = (hash: string, width: number): string => `${HELD}${hash}/${width}`;

/** How far a content has got, from 0 to 1, or why the server refused it. */
export type Upload = { share: number } | { refusal: Text };
type Uploads = Readonly<Record<string, Upload | undefined>>;

/** The contents of files on this device: those that wait for upload, and those that were seen or opened here. */
export class FileContents {
  /** The hashes that wait for upload. */
  readonly unsent = new Observable<readonly string[]>([]);
  /** By hash, and the same in every tab. */
  readonly uploads = new Observable<Uploads>({});
  private readonly store: UseStore;
  private readonly tabs: BroadcastChannel;
  private isSending = false;
  private isTidy = false;
  private nextTry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly name: string,
    private readonly replica: Replica,
  ) {
    this.store = createStore(`${name}-files`, 'contents');
    this.tabs = new BroadcastChannel(`${name}:files`);
    this.tabs.onmessage = ({ data }: MessageEvent<Uploads>) => {
      this.uploads.set(data);
      void this.look();
    };
  }

  /** The content is stored before its record is saved, so that no record ever names content that exists nowhere. */
  async add(hash: string, content: Blob, saveRecord: () => Promise<unknown>): Promise<void> {
    await set(UNSENT + hash, new File([content], hash, { type: content.type }), this.store);
    await saveRecord();
    await this.look();
  }

  /** For a file that is added a second time. The device that first had it may never have uploaded it. */
  async supply(hash: string, content: Blob): Promise<void> {
    if (!(await isMissingOnServer(contentPath(hash)))) return;
    await this.add(hash, content, () => Promise.resolve());
    void this.sendAgain(hash);
  }

  async read(hash: string): Promise<Blob> {
    const held = (await this.get(UNSENT + hash)) ?? (await this.get(HELD + hash));
    return held ?? this.keep(HELD + hash, await fetchContent(contentPath(hash)));
  }

  /** An unedited picture in one of the fixed widths. */
  async preview(picture: StoredFile & Size, width: number): Promise<Blob> {
    const key = previewKey(picture.hash, width);
    const held = await this.get(key);
    if (held) return held;
    const unsent = await this.get(UNSENT + picture.hash);
    const made = unsent
      ? drawPicture(unsent, { ...picture, ...UNEDITED }, width)
      : fetchContent(previewPath(picture.hash, width));
    return this.keep(key, await made);
  }

  /** The largest that this device has seen, for when the right one cannot be fetched. */
  async anyPreview(hash: string): Promise<Blob | undefined> {
    for (const width of PICTURE_WIDTHS.toReversed()) {
      const held = await this.get(previewKey(hash, width));
      if (held) return held;
    }
    return undefined;
  }

  /** Uploads each content whose record the server has. What breaks off is tried again. */
  async send(): Promise<void> {
    // Called during an upload, it comes back for whatever that round may miss.
    clearTimeout(this.nextTry);
    if (this.isSending) return this.sendLater(SOON_MS);
    this.isSending = true;
    try {
      await withLock(`${this.name}:files`, async () => {
        if (!mayReadAll(this.replica.actor, storedFile)) return this.forget(HELD);
        for (let next = await this.nextToSend(); next; next = await this.nextToSend()) await this.upload(next);
        await this.tidy();
      });
    } catch (error) {
      console.warn('A file waits for the next try', error);
      this.sendLater(RETRY_MS);
    } finally {
      this.isSending = false;
      await this.look();
    }
  }

  /** A refused content waits for this, or for the next start of the app. */
  sendAgain(hash: string): Promise<void> {
    this.report(hash, undefined);
    return this.send();
  }

  /** The copies that the server has too. */
  forgetCopies(): Promise<void> {
    return this.forget(HELD);
  }

  /** For a revoked device. It first hands in what it had not uploaded, as it has just done with the records. */
  async forgetAll(): Promise<void> {
    await this.forget(HELD);
    await withLock(`${this.name}:files`, async () => {
      for (const hash of await this.hashes(UNSENT)) await this.handOver(hash);
      await this.forget('');
    });
  }

  /** Reads what waits, which another tab may have changed. Content whose record was removed again does not count. */
  async look(): Promise<readonly string[]> {
    const named = (await this.hashes(UNSENT)).filter((hash) => this.isNamed(hash));
    if (named.join() !== this.unsent.get().join()) this.unsent.set(named);
    return named;
  }

  private sendLater(milliseconds: number): void {
    clearTimeout(this.nextTry);
    this.nextTry = setTimeout(() => void this.send(), milliseconds);
  }

  /** Small files first, so that a video on a weak line does not hold up the rest. */
  private async nextToSend(): Promise<StoredFile | undefined> {
    const due = (await this.look()).filter((hash) => !('refusal' in (this.uploads.get()[hash] ?? {})));
    return due
      .flatMap((hash) => this.replica.view.where(storedFile, 'hash', hash).find(({ unsent }) => !unsent)?.data ?? [])
      .sort((a, b) => a.size - b.size)[0];
  }

  private async upload(file: StoredFile): Promise<void> {
    const { hash } = file;
    const body = await this.get(UNSENT + hash);
    try {
      const onProgress = (share: number): void => this.report(hash, { share });
      if (body) await sendContent(hash, { path: contentPath(hash), body, onProgress });
    } catch (error) {
      // A record that has just gone, or a login that has run out, is no judgement on the content.
      const isFinal = isRefusal(error) && ['invalid', 'too_large'].includes(error.code);
      this.report(hash, isFinal ? { refusal: error.text } : undefined);
      if (isFinal) return;
      throw error;
    }
    if (body && file.subject !== null) await this.keep(HELD + hash, body);
    else if (isPicture(file)) await this.preview(file, KEPT_WIDTH).catch(() => undefined);
    await del(UNSENT + hash, this.store);
    await this.look();
    this.report(hash, undefined);
  }

  private async handOver(hash: string): Promise<void> {
    const body = await this.get(UNSENT + hash);
    for (let tries = 0; body && tries < HANDOVER_TRIES; tries++) {
      try {
        return await sendContent(hash, { path: handoverPath(hash), body });
      } catch (error) {
        if (isRefusal(error)) return;
        await new Promise((resolve) => setTimeout(resolve, HANDOVER_PAUSE_MS));
      }
    }
  }

  /** Once per start, drops what belongs to files that are gone. */
  private async tidy(): Promise<void> {
    if (this.isTidy) return;
    this.isTidy = true;
    for (const key of await keys<string>(this.store)) {
      if (this.isNamed(key.split(/[:/]/)[1] ?? '')) continue;
      const since = key.startsWith(UNSENT) ? (await get<File>(key, this.store))?.lastModified : 0;
      if (since !== undefined && since < Date.now() - ORPHAN_MS) await del(key, this.store);
    }
  }

  private report(hash: string, upload: Upload | undefined): void {
    this.uploads.set({ ...this.uploads.get(), [hash]: upload });
    this.tabs.postMessage(this.uploads.get());
  }

  private isNamed(hash: string): boolean {
    return this.replica.view.where(storedFile, 'hash', hash).length > 0;
  }

  private get(key: string): Promise<Blob | undefined> {
    return get<Blob>(key, this.store);
  }

  private async keep(key: string, content: Blob): Promise<Blob> {
    await set(key, content, this.store).catch((error: unknown) =>
      console.warn('A file is not kept for offline use', error),
    );
    return content;
  }

  private async hashes(prefix: string): Promise<string[]> {
    const all = await keys<string>(this.store);
    return all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  private async forget(prefix: string): Promise<void> {
    await delMany(
      (await this.hashes(prefix)).map((hash) => prefix + hash),
      this.store,
    );
  }
}
