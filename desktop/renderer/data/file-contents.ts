import { fileLabels } from '@presshaus/shared/features/files/labels';
import {
  contentPath,
  MAX_FILE_BYTES,
  MAX_FILE_MEGABYTES,
  storedFile,
} from '@presshaus/shared/features/files/stored-file';
import { AppError, errorFromAnswer } from '@presshaus/shared/kernel/errors';
import { hashBytes } from '@presshaus/shared/kernel/hash';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { Observable } from './observable';
import { fetchFromServer } from './server';
import { withLock } from './tabs';

const UNSENT = 'unsent:';
const HELD = 'held:';
const TRANSFER_TIMEOUT_MS = 600_000;

/** The contents of files on this device: those that wait for upload, and those that were opened here. */
export class FileContents {
  /** The hashes that wait for upload. */
  readonly unsent = new Observable<readonly string[]>([]);
  private readonly store: UseStore;
  private isSending = false;

  constructor(
    private readonly name: string,
    private readonly replica: Replica,
  ) {
    this.store = createStore(`${name}-files`, 'contents');
  }

  /** The content is stored before its record, so that no record ever names content that exists nowhere. */
  async attach(subject: string, file: File): Promise<void> {
    if (file.size === 0) throw new AppError('invalid', fileLabels.empty(file.name));
    if (file.size > MAX_FILE_BYTES) throw new AppError('too_large', fileLabels.tooLarge(file.name, MAX_FILE_MEGABYTES));
    const bytes = new Uint8Array(await file.arrayBuffer());
    const hash = hashBytes(bytes);
    if (this.replica.view.where(storedFile, 'subject', subject).some(({ data }) => data.hash === hash)) return;
    // A copy, because a `File` only points to the disk, where it may be changed or removed.
    await set(UNSENT + hash, new Blob([bytes]), this.store);
    await saveRecord(this.replica, storedFile, newId(), null, {
      name: file.name.slice(-200),
      size: file.size,
      hash,
      subject,
    });
    await this.look();
  }

  async read(hash: string): Promise<Blob> {
    const held = (await get<Blob>(UNSENT + hash, this.store)) ?? (await get<Blob>(HELD + hash, this.store));
    if (held) return held;
    const content = await (await this.transfer(hash, {})).blob();
    await set(HELD + hash, content, this.store).catch((error: unknown) =>
      console.warn('A file is not kept for offline use', error),
    );
    return content;
  }

  /** Uploads each content whose record the server has. What fails is tried again after the next sync. */
  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    try {
      await withLock(`${this.name}:files`, async () => {
        if (!mayReadAll(this.replica.actor, storedFile)) await this.forget(HELD);
        for (const hash of await this.look()) {
          const isAnnounced = this.replica.view.where(storedFile, 'hash', hash).some(({ unsent }) => !unsent);
          if (isAnnounced) await this.upload(hash);
        }
      });
    } catch (error) {
      console.warn('A file waits for the next sync', error);
    } finally {
      this.isSending = false;
      await this.look();
    }
  }

  /** The copies that the server has too. */
  forgetCopies(): Promise<void> {
    return this.forget(HELD);
  }

  forgetAll(): Promise<void> {
    return this.forget('');
  }

  /** Reads what waits, which another tab may have changed. Content whose record was removed again does not count. */
  async look(): Promise<readonly string[]> {
    const hashes = (await this.keys(UNSENT)).map((key) => key.slice(UNSENT.length));
    const named = hashes.filter((hash) => this.replica.view.where(storedFile, 'hash', hash).length > 0);
    if (named.join() !== this.unsent.get().join()) this.unsent.set(named);
    return named;
  }

  private async upload(hash: string): Promise<void> {
    const body = await get<Blob>(UNSENT + hash, this.store);
    if (!body) return;
    const answer = (await (await this.transfer(hash, { method: 'PUT', body })).json()) as { hash?: string };
    // A public network's login page answers 200 too.
    if (answer.hash !== hash) return;
    await set(HELD + hash, body, this.store);
    await delMany([UNSENT + hash], this.store);
  }

  private async transfer(hash: string, init: RequestInit): Promise<Response> {
    const response = await fetchFromServer(contentPath(hash), {
      ...init,
      signal: AbortSignal.timeout(TRANSFER_TIMEOUT_MS),
    }).catch((cause: unknown) => {
      throw new AppError('unavailable', fileLabels.notOnDevice, [], { cause });
    });
    if (!response.ok) throw errorFromAnswer(response.status, await response.text());
    return response;
  }

  private async keys(prefix: string): Promise<string[]> {
    return (await keys<string>(this.store)).filter((key) => key.startsWith(prefix));
  }

  private async forget(prefix: string): Promise<void> {
    await delMany(await this.keys(prefix), this.store);
  }
}
