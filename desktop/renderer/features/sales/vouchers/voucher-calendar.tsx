import { Anchor, Group } from '@mantine/core';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import { happeningsOf, type Happening } from '@presshaus/shared/features/sales/vouchers/happenings';
import { addDays, dayOf, mondayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { sum } from '@presshaus/shared/kernel/money';
import { firstOfMonth, dayInBrief, daysOf } from '@presshaus/shared/kernel/spans';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { PeriodNavigation } from '../../../kit/calendar/period-navigation';
import { useShownDay } from '../../../kit/calendar/use-calendar';
import { LinkTabs } from '../../../kit/link-tabs';
import { Money } from '../../../kit/money';
import { Hint, Page } from '../../../kit/page';
import { useRedemptions } from '../promotions/code-parts';
import { promotionPaths, promotionTabs } from '../promotions/paths';
import { happeningLabels, labels } from './labels';
import './voucher-calendar.css';

export function VoucherCalendar(): ReactNode {
  const [t, language, { model }] = [useText(), useLanguage(), useWorkspace().replica];
  const [vouchers, redemptions] = [useRows(voucher), useRedemptions()];
  const [day, setDay] = useShownDay();
  const all = useMemo(
    () => vouchers.flatMap((row) => happeningsOf(model, redemptions, row)),
    [model, vouchers, redemptions],
  );
  const [first, last] = [firstOfMonth(day), addDays(firstOfMonth(day, 1), -1)];
  const shown = all.filter((each) => each.day >= first && each.day <= last);
  const today = dayOf(systemClock());
  const kinds = Object.keys(happeningLabels) as Happening['kind'][];

  return (
    <Page title={t(labels.calendar)}>
      <LinkTabs tabs={promotionTabs} />
      <Group justify="space-between">
        <PeriodNavigation view="month" day={day} setDay={setDay} />
        <Group gap="xs">
          {kinds.map((kind) => (
            <span key={kind} className="happening" data-kind={kind}>
              {t(happeningLabels[kind])}{' '}
              <Money cents={sum(shown.map((each) => (each.kind === kind ? each.amount : 0)))} />
            </span>
          ))}
        </Group>
      </Group>
      {shown.length === 0 && <Hint>{t(labels.quietMonth)}</Hint>}
      <ol className="card voucher-month">
        {daysOf({ first: mondayOf(first), last: addDays(mondayOf(last), 6) }).map((each) => (
          <li key={each} aria-current={each === today ? 'date' : undefined}>
            {each >= first && each <= last && <time dateTime={each}>{dayInBrief(each, language)}</time>}
            {shown
              .filter((happening) => happening.day === each)
              .map(({ kind, amount, voucher: { id, data } }, index) => (
                <Anchor
                  key={index}
                  component={Link}
                  to={promotionPaths.voucher(id)}
                  className="happening"
                  data-kind={kind}
                >
                  {t(happeningLabels[kind])} <Money cents={amount} />
                  <small>{data.recipient || data.code}</small>
                </Anchor>
              ))}
          </li>
        ))}
      </ol>
    </Page>
  );
}
