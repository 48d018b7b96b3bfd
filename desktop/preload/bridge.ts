import type { Language, Text } from '@presshaus/shared/kernel/labels';

/** What the page knows from its first line on. */
export interface DesktopStart {
  /** The server's origin, without a closing slash. Null until the first run has found one. */
  serverUrl: string | null;
  /** For the first run's address field, from `PRESSHAUS_URL`. */
  suggestedAddress: string;
  updateReady: boolean;
}

export type Connection =
  | { outcome: 'connected' }
  /** The server is there, but speaks plain HTTP. It is taken only when the user agrees. */
  | { outcome: 'unencrypted'; serverUrl: string }
  | { outcome: 'refused'; reason: Text };

export type MenuCommand = 'search' | 'shortcuts' | 'print' | 'back' | 'forward' | 'change-server';

export type DesktopEvent = { kind: MenuCommand | 'update-ready' } | { kind: 'open'; path: string };

export interface PageState {
  /** How many changes and files have not reached the server. */
  unsent: number;
  language: Language;
}

export interface NativeNotice {
  title: string;
  body: string;
  /** The screen that a click opens. */
  path: string;
}

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** All that the desktop app adds to the page, as `window.presshaus`. A browser has none. */
export interface DesktopBridge extends DesktopStart {
  /** Tests an address as the user typed it, and keeps it if it is good. It holds from the page's next load on. */
  connect(request: { address: string; allowUnencrypted: boolean }): Promise<Connection>;
  readToken(): Promise<string | null>;
  /** Null forgets the token. */
  storeToken(token: string | null): Promise<void>;
  /** For the menus and the warning on quitting. */
  report(state: PageState): Promise<void>;
  /** Asks the user where. */
  saveFile(file: NamedBytes): Promise<void>;
  /** In the system's PDF program. */
  openPdf(file: NamedBytes): Promise<void>;
  /** Shows only while the window is in the background. */
  notify(notice: NativeNotice): Promise<void>;
  /** Installs and restarts if an update is ready. Else it looks for one, and tells the user what it found. */
  update(): Promise<void>;
  listen(listener: (event: DesktopEvent) => void): void;
}
