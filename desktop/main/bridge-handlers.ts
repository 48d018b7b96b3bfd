import { languages } from '@presshaus/shared/kernel/labels';
import { validate } from '@presshaus/shared/kernel/validation';
import type { IpcMain } from 'electron';
import { z } from 'zod';
import type { DesktopBridge, DesktopStart } from '../preload/bridge';
import { START_CHANNEL, type Call } from '../preload/channels';
import { isAppUrl } from './addresses';

const file = z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) });

const inputs: { [Name in Call]: z.ZodType<Parameters<DesktopBridge[Name]>[0]> } = {
  connect: z.object({ address: z.string().max(2000), allowUnencrypted: z.boolean() }),
  readToken: z.undefined(),
  storeToken: z.string().min(1).max(1000).nullable(),
  report: z.object({ unsent: z.int().min(0), language: z.enum(languages) }),
  saveFile: file,
  openPdf: file,
  notify: z.object({ title: z.string(), body: z.string(), path: z.string().regex(/^\/(?![/\\])/) }),
  update: z.undefined(),
};

type Answer<Name extends Call> = ReturnType<DesktopBridge[Name]>;

export type Answers = {
  [Name in Call]: (...input: Parameters<DesktopBridge[Name]>) => Answer<Name> | Awaited<Answer<Name>>;
};

/** The main process's side of `window.presshaus`. It answers only the app's own page, and no frame inside it. */
export function handleBridge(ipcMain: IpcMain, start: () => DesktopStart, answers: Answers): void {
  // This comes while the page is still being created, and holds no secret.
  ipcMain.on(START_CHANNEL, (event) => (event.returnValue = start()));

  for (const name of Object.keys(inputs) as Call[]) {
    ipcMain.handle(name, ({ senderFrame }, input: unknown) => {
      if (senderFrame?.parent !== null || !isAppUrl(senderFrame.url)) throw new Error(`${name} is only for the app`);
      const schema: z.ZodType = inputs[name];
      return (answers[name] as (input: unknown) => unknown)(validate(schema, input));
    });
  }
}
