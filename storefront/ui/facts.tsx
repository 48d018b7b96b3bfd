import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactElement, ReactNode } from 'react';
import { useSite } from './site-context';

/** Names with their values. A row without a value is left out. */
export function Facts({ rows }: { rows: [Text, ReactNode][] }): ReactElement {
  const { say } = useSite();
  return (
    <dl className="facts">
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={say(label)}>
            <dt>{say(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
