import type { ThirdParty } from '@presshaus/shared/features/content/third-parties';
import { Emitter } from '@presshaus/shared/kernel/emitter';
import { useSyncExternalStore } from 'react';

const KEY = 'presshaus.consent';

/** A service that is missing has not been asked about. */
export type Choices = Partial<Record<ThirdParty, boolean>>;

interface Consent {
  choices: Choices;
  /** The visitor has asked to see the dialog again. */
  isReviewing: boolean;
}

const changed = new Emitter();
let current: Consent | undefined;

function stored(): Choices {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Choices) };
  } catch {
    return {};
  }
}

const read = (): Consent => (current ??= { choices: stored(), isReviewing: false });

function set(next: Consent | undefined): void {
  current = next;
  changed.emit();
}

function subscribe(listener: () => void): () => void {
  // Consent that is withdrawn in another tab ends here too.
  const reload = (): void => set(undefined);
  // The back button brings a page as it was left, without the events that it missed.
  const restore = ({ persisted }: PageTransitionEvent): void => (persisted ? reload() : undefined);
  addEventListener('storage', reload);
  addEventListener('pageshow', restore);
  const unsubscribe = changed.subscribe(listener);
  return () => {
    removeEventListener('storage', reload);
    removeEventListener('pageshow', restore);
    unsubscribe();
  };
}

/** Undefined on the server and without JavaScript, where nothing is ever loaded. */
export function useConsent(): Consent | undefined {
  return useSyncExternalStore(subscribe, read, () => undefined);
}

export function choose(changes: Choices): void {
  const choices = { ...read().choices, ...changes };
  set({ choices, isReviewing: false });
  try {
    localStorage.setItem(KEY, JSON.stringify(choices));
  } catch {
    // Where storage is blocked, the choice holds for this page.
  }
}

export const reviewConsent = (): void => set({ ...read(), isReviewing: true });
