import type { IpcRenderer } from 'electron';
import type { DesktopBridge, DesktopEvent, DesktopStart } from './bridge';
import { EVENT_CHANNEL, START_CHANNEL, type Call } from './channels';

export function createBridge(ipc: Pick<IpcRenderer, 'invoke' | 'sendSync' | 'on'>): DesktopBridge {
  const call = <Name extends Call>(name: Name): DesktopBridge[Name] =>
    ((input: unknown) => ipc.invoke(name, input)) as DesktopBridge[Name];
  return {
    ...(ipc.sendSync(START_CHANNEL) as DesktopStart),
    connect: call('connect'),
    readToken: call('readToken'),
    storeToken: call('storeToken'),
    report: call('report'),
    saveFile: call('saveFile'),
    openPdf: call('openPdf'),
    notify: call('notify'),
    update: call('update'),
    // Electron's own event object would hand the page all of IPC.
    listen: (listener) => void ipc.on(EVENT_CHANNEL, (_event, event: DesktopEvent) => listener(event)),
  };
}
