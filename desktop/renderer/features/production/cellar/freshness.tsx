import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { formatInstant, type Instant } from '@presshaus/shared/kernel/dates';
import { locales, type Language } from '@presshaus/shared/kernel/labels';
import { minutesOf } from '@presshaus/shared/kernel/spans';
import { IconCloudCheck, IconCloudOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useIsOnline, useReplica } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { DAY_MINUTES } from '../../../kit/calendar/moves';
import { useInbox } from '../../../kit/inbox/use-inbox';
import { cellarLabels as labels } from '../labels';

/** A connected device syncs each minute. One whose requests hang still counts as online, but its plan ages. */
const CURRENT_MINUTES = 2;

function ageInWords(minutes: number, language: Language): string {
  const format = new Intl.RelativeTimeFormat(locales[language]);
  if (minutes < 1) return labels.justNow[language];
  if (minutes < 60) return format.format(-Math.floor(minutes), 'minute');
  if (minutes < 2 * DAY_MINUTES) return format.format(-Math.floor(minutes / 60), 'hour');
  return format.format(-Math.floor(minutes / DAY_MINUTES), 'day');
}

/** Says whether the plan can be trusted. It turns red when the device has not heard from the office for a day. */
export function Freshness({ now }: { now: Instant }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const lastSync = useReplica(({ state }) => state.lastSync);
  const isComplete = useReplica((replica) => replica.isComplete(productionPlan));
  const isOnline = useIsOnline();
  const waiting = useInbox().waiting.length;
  const age = lastSync ? minutesOf({ start: lastSync, end: now }) : Infinity;
  const offlineHint = waiting > 0 ? labels.waiting(waiting) : labels.noConnection;

  if (isOnline && isComplete && age < CURRENT_MINUTES) {
    return (
      <div role="status" className="cellar-freshness" data-freshness="current">
        <IconCloudCheck size={22} />
        {t(labels.current)}
      </div>
    );
  }
  return (
    <div role="status" className="cellar-freshness" data-freshness={age < DAY_MINUTES ? 'recent' : 'old'}>
      <IconCloudOff size={26} />
      <div>
        <b>{t(lastSync ? labels.asOf(ageInWords(age, language), formatInstant(lastSync)) : labels.neverSynced)}</b>
        <div>{t(isOnline ? labels.loading : offlineHint)}</div>
      </div>
    </div>
  );
}
