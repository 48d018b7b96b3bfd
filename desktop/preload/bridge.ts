/** All that the desktop app adds to the page, as `window.presshaus`. A browser has none. */
export interface DesktopBridge {
  /** The server's origin, without a closing slash. */
  serverUrl: string;
  readToken(): Promise<string | null>;
  /** Null forgets the token. */
  storeToken(token: string | null): Promise<void>;
}
