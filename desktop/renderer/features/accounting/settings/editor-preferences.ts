import { isObject } from '@presshaus/shared/kernel/json';
import { useActor } from '../../../data/hooks';
import { localSettings } from '../../../data/local-settings';
import { Observable, useObserved } from '../../../data/observable';

export interface EditorPreferences {
  showPdf: boolean;
  showDescriptions: boolean;
}

const byUser = new Map<string, Observable<EditorPreferences>>();

const keyOf = (user: string): string => `editor-preferences.${user}`;

function read(user: string): EditorPreferences {
  const stored = localSettings.get(keyOf(user));
  const { showPdf, showDescriptions } = isObject(stored) ? stored : {};
  return { showPdf: showPdf !== false, showDescriptions: showDescriptions !== false };
}

function preferencesOf(user: string): Observable<EditorPreferences> {
  const known = byUser.get(user);
  if (known) return known;
  const preferences = new Observable(read(user));
  byUser.set(user, preferences);
  localSettings.onChangeInOtherTab(keyOf(user), () => preferences.set(read(user)));
  return preferences;
}

/** Kept per user and device, since what suits a wide monitor does not suit a laptop. */
export function useEditorPreferences(): EditorPreferences {
  return useObserved(preferencesOf(useActor().id));
}

export function setEditorPreferences(user: string, preferences: EditorPreferences): void {
  localSettings.set(keyOf(user), preferences);
  preferencesOf(user).set(preferences);
}
