import { existsSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import type { Files } from '../files';
import type { Databases } from '../store/databases';
import { unnamedContents } from '../unnamed-contents';
import { fileNews, FILES_PATH } from './link';
import type { PrimaryClient } from './primary-client';

/** Keeps a follower's files the same as the primary's. */
export class FileMirror {
  private session = '';

  constructor(
    private readonly primary: PrimaryClient,
    private readonly files: Files,
    private readonly databases: Databases,
  ) {}

  /** Waits a while for news, and deals with it. After a failure, the next round compares all contents. */
  async round(signal: AbortSignal): Promise<void> {
    const path = `${FILES_PATH}/${this.session}`;
    this.session = '';
    const answer = await this.primary.call('POST', path, undefined, signal);
    const { session, isAll, stored, removed } = fileNews.parse(answer && (await json(answer)));
    const damaged: string[] = [];
    for (const name of stored) if (!(await this.fetch(name, signal))) damaged.push(name);
    for (const name of isAll ? await this.leftOver(stored) : removed) {
      const { store, hash } = this.files.locate(name);
      await store.remove(hash);
    }
    this.session = session;
    if (damaged.length > 0) throw new Error(`These files are damaged on the primary: ${damaged.join(', ')}`);
  }

  /** False if its bytes do not have its hash. */
  private async fetch(name: string, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    const { store, hash } = this.files.locate(name);
    if (existsSync(store.pathOf(hash))) return true;
    const content = await this.primary.call('GET', `${FILES_PATH}/${name}`, undefined, signal);
    if (!content) return true;
    return store.receive(content, async (arrival) => {
      if (arrival.hash === hash) await arrival.keep();
      return arrival.hash === hash;
    });
  }

  /** What the primary has removed meanwhile. One that is still named stays, since this may be its last copy. */
  private async leftOver(atPrimary: readonly string[]): Promise<string[]> {
    const [known, extra] = [new Set(atPrimary), [] as string[]];
    for await (const { name } of this.files.all()) if (!known.has(name)) extra.push(name);
    const hashOf = (name: string): string => this.files.locate(name).hash;
    const unnamed = await unnamedContents(this.databases, extra.map(hashOf));
    return extra.filter((name) => unnamed.has(hashOf(name)));
  }
}
