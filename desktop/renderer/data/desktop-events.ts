import { Emitter } from '@presshaus/shared/kernel/emitter';
import { useEffect, useEffectEvent } from 'react';
import type { DesktopEvent } from '../../preload/bridge';
import { bridge } from './server';

const arrived = new Emitter();
let latest: DesktopEvent;

bridge?.listen((event) => {
  latest = event;
  arrived.emit();
});

/** What the desktop app's menus and notifications ask of the page. In a browser nothing ever comes. */
export function useDesktopEvents(listener: (event: DesktopEvent) => void): void {
  const handle = useEffectEvent(listener);
  useEffect(() => arrived.subscribe(() => handle(latest)), []);
}
