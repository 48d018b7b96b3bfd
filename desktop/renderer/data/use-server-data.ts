import { useEffect, useState } from 'react';
import { useActor, useIsOnline } from './hooks';
import { localSettings } from './local-settings';
import { askServer } from './server';

const REFRESH_MS = 5000;

interface ServerData<Answer> {
  data: Answer | undefined;
  isLive: boolean;
}

/** For what is not replicated. Offline, it is the last known answer, and `isLive` is false. */
export function useServerData<Answer>(path: string): ServerData<Answer> {
  const key = `answer.${useActor().id}.${path}`;
  const isOnline = useIsOnline();
  const [state, setState] = useState({ data: localSettings.get(key) as Answer | undefined, isLive: true });

  useEffect(() => {
    if (!isOnline) return;
    const refresh = (): void => {
      askServer<Answer>('GET', path).then(
        (data) => {
          localSettings.set(key, data);
          setState({ data, isLive: true });
        },
        () => setState((last) => ({ ...last, isLive: false })),
      );
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [isOnline, key, path]);

  return { data: state.data, isLive: isOnline && state.isLive };
}
