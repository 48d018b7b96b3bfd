import type { Actor } from '@presshaus/shared/kernel/actor';
import { Fragment, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { version } from '../../../package.json';
import { useActor, useOutbox, useReplica, useSyncStatus, useWorkspace } from '../data/hooks';
import { useText } from '../data/language';
import { useObserved } from '../data/observable';
import { offlineApp } from '../data/offline-app';
import { serverUrl } from '../data/server';
import { switches } from '../data/switches';
import { debugLabels } from './labels';

export const mayDebug = (actor: Actor): boolean => actor.roles.includes('system');

export function DebugPanel(): ReactNode {
  const [actor, isOn] = [useActor(), useObserved(switches.debug)];
  return isOn && mayDebug(actor) && <Facts />;
}

/** In the code's own terms, for whoever reads the code. */
function Facts(): ReactNode {
  const t = useText();
  const { registry, view } = useWorkspace().replica;
  const { device, counter, horizon } = useReplica(({ state }) => state);
  const { phase, clockAheadMs, locks } = useSyncStatus();
  const { roles, profiles, id } = useActor();
  const counts = registry.entities.map((entity) => [entity.type, view.rows(entity).length] as const);
  const facts: Record<Exclude<keyof typeof debugLabels, 'title'>, string> = {
    app: `${version} · ${serverUrl} · offline: ${useObserved(offlineApp)}`,
    screen: useLocation().pathname,
    user: [id, ...roles, ...profiles].join(' · '),
    device: `${device.id} · counter ${counter}`,
    sync: `${phase} · seq ${horizon?.seq ?? 0} · clock ${clockAheadMs} ms · locks ${locks.length}`,
    outbox: useOutbox()
      .map(({ operation, refusal }) => `${operation.counter} ${operation.kind}${refusal ? ' (refused)' : ''}`)
      .join(' · '),
    records: counts.flatMap(([type, count]) => (count > 0 ? `${type} ${count}` : [])).join(' · '),
  };
  return (
    <section aria-label={t(debugLabels.title)}>
      <dl className="card debug-panel">
        {Object.entries(facts).map(([key, value]) => (
          <Fragment key={key}>
            <dt>{t(debugLabels[key as keyof typeof facts])}</dt>
            <dd>{value || '–'}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
