import type { IpcRenderer } from 'electron';
import type { DesktopBridge } from './bridge';
import { channels, SERVER_ARGUMENT } from './channels';

export function createBridge(ipc: Pick<IpcRenderer, 'invoke'>, argv: readonly string[]): DesktopBridge {
  const argument = argv.findLast((entry) => entry.startsWith(SERVER_ARGUMENT));
  if (argument === undefined) throw new Error('The window was opened without the address of the server');
  return {
    serverUrl: argument.slice(SERVER_ARGUMENT.length),
    readToken: () => ipc.invoke(channels.readToken) as Promise<string | null>,
    storeToken: (token) => ipc.invoke(channels.storeToken, token) as Promise<void>,
  };
}
