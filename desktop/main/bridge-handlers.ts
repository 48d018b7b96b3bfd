import { validate } from '@presshaus/shared/kernel/validation';
import type { IpcMain } from 'electron';
import { z } from 'zod';
import { channels } from '../preload/channels';
import { isAppUrl } from './addresses';
import type { TokenStore } from './token-store';

const token = z.string().min(1).max(1000).nullable();

/** The main process's side of `window.presshaus`. It answers only the app's own page, and no frame inside it. */
export function handleBridge(ipcMain: IpcMain, tokens: TokenStore): void {
  const handle = (channel: string, answer: (input: unknown) => Promise<unknown>): void =>
    ipcMain.handle(channel, ({ senderFrame }, input: unknown) => {
      if (senderFrame?.parent !== null || !isAppUrl(senderFrame.url)) throw new Error(`${channel} is only for the app`);
      return answer(input);
    });

  handle(channels.readToken, () => tokens.read());
  handle(channels.storeToken, (input) => tokens.store(validate(token, input)));
}
