import type { DesktopBridge, DesktopStart } from './bridge';

/** Each of these is a channel of the same name, which the page calls and the main process answers. */
export type Call = Exclude<keyof DesktopBridge, keyof DesktopStart | 'listen'>;

export const START_CHANNEL = 'start';
export const EVENT_CHANNEL = 'event';
