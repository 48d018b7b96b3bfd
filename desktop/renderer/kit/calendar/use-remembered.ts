import { useCallback, useState } from 'react';
import type { z } from 'zod';
import { useActor } from '../../data/hooks';
import { localSettings } from '../../data/local-settings';

/** Choices that this browser keeps for this user. Every field needs a default, which stands in for what is unreadable. */
export function useRemembered<Value extends object>(
  name: string,
  schema: z.ZodType<Value>,
): [Value, (changes: Partial<Value>) => void] {
  const key = `filters.${useActor().id}.${name}`;
  const [value, setValue] = useState(() => schema.safeParse(localSettings.get(key)).data ?? schema.parse({}));
  const change = useCallback(
    (changes: Partial<Value>) =>
      setValue((last) => {
        const next = { ...last, ...changes };
        localSettings.set(key, next);
        return next;
      }),
    [key],
  );
  return [value, change];
}
