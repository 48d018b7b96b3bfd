import { Anchor, Group, Progress, Text } from '@mantine/core';
import { closureOn, hoursOn, loadOf, type Load } from '@presshaus/shared/features/production/availability';
import { productionLabels } from '@presshaus/shared/features/production/labels';
import { orderName } from '@presshaus/shared/features/production/production-order';
import { usageByResource, type Usage } from '@presshaus/shared/features/production/resource-usage';
import type { Job } from '@presshaus/shared/features/production/schedule';
import { dayOf, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import {
  dayInBrief,
  daysOf,
  overlaps,
  spanOf,
  timesInWords,
  weekFrom,
  type Span,
} from '@presshaus/shared/kernel/spans';
import { IconAlertTriangleFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../data/language';
import { PeriodNavigation } from '../../kit/calendar/period-navigation';
import { useShownDay } from '../../kit/calendar/use-calendar';
import { useNow } from '../../kit/calendar/use-now';
import { EmptyCard, Hint, Page } from '../../kit/page';
import { paths } from '../paths';
import { JobFilters } from './job-filters';
import { resourceLabels } from './labels';
import { PrintButton } from './print-button';
import { jobStyle, ResourceTag } from './resource-tag';
import { useJobFilter, useProduction, type Production } from './use-production';

interface Column extends Span {
  day: Day;
}

/** A week with one row for each resource: its plans, its load and its orders. */
export function LoadPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const today = dayOf(useNow());
  const [day, setDay] = useShownDay();
  const production = useProduction();
  const filters = useJobFilter('calendar', production.schedule);
  const period = weekFrom(mondayOf(day));
  const columns = daysOf(period).map((each) => ({ day: each, ...spanOf({ first: each, last: each }) }));
  const usages = usageByResource(production.schedule, period, filters.filter);

  return (
    <Page
      title={t(resourceLabels.load)}
      width="full"
      actions={<PrintButton production={production} period={period} filter={filters.filter} />}
    >
      <Group justify="space-between" gap="xs">
        <PeriodNavigation view="week" day={day} setDay={setDay} />
        <JobFilters {...filters} resources={production.schedule.resources} />
      </Group>
      {production.schedule.resources.length === 0 && (
        <EmptyCard>
          <Hint>
            {t(resourceLabels.noResources)}{' '}
            <Anchor component={Link} to={paths.resource()} underline="always">
              {t(resourceLabels.newResource)}
            </Anchor>
          </Hint>
        </EmptyCard>
      )}
      <div className="card load-board" tabIndex={0} hidden={usages.length === 0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t(productionLabels.resource)}</th>
              {columns.map((column) => (
                <th key={column.day} scope="col" data-today={column.day === today || undefined}>
                  {dayInBrief(column.day, language)}
                </th>
              ))}
              <th scope="col">{t(resourceLabels.orders)}</th>
            </tr>
          </thead>
          <tbody>
            {usages.map((usage) => (
              <UsageRow key={usage.resource?.id ?? ''} {...{ usage, columns, production }} />
            ))}
          </tbody>
        </table>
      </div>
    </Page>
  );
}

function UsageRow({
  usage,
  columns,
  production,
}: {
  usage: Usage;
  columns: Column[];
  production: Production;
}): ReactNode {
  const t = useText();
  const resource = usage.resource?.data;
  const warningsOf = (job: Job): string[] =>
    production.schedule
      .warningsOf(job)
      .filter((warning) => warning.resource === undefined || warning.resource === usage.resource?.id)
      .map(({ text }) => t(text));

  return (
    <tr>
      <th scope="row">
        <ResourceTag resource={resource} />
        {resource && <LoadBar load={usage} name={resource.title} />}
      </th>
      {columns.map(({ day, ...span }) => {
        const jobs = usage.jobs.filter(({ plan }) => overlaps(plan, span));
        const plans = jobs.map(({ plan }) => plan);
        const closure = resource && closureOn(resource, day);
        return (
          <td key={day} data-closed={(resource && hoursOn(resource, day).length === 0) || undefined}>
            {closure && <small>{closure.reason || t(resourceLabels.closed)}</small>}
            {jobs.map((job) => (
              <PlanLink key={job.id} job={job} warnings={warningsOf(job)} />
            ))}
            {resource && jobs.length > 0 && <Hours load={loadOf(resource, plans, { first: day, last: day })} />}
          </td>
        );
      })}
      <td>
        {usage.orders.map((order) => {
          const known = production.orders.get(order.key);
          const name = t(orderName(order));
          return (
            <div key={order.key} className="load-order">
              {known?.path ? <Link to={known.path}>{name}</Link> : name}
              <small>{known?.customer || order.subject}</small>
            </div>
          );
        })}
      </td>
    </tr>
  );
}

function PlanLink({ job, warnings }: { job: Job; warnings: string[] }): ReactNode {
  const words = warnings.join('\n');
  return (
    <Link to={paths.plan(job.id)} className="load-plan" style={jobStyle(job)} title={words || undefined}>
      <small>{timesInWords(job.plan)}</small>
      {words && <IconAlertTriangleFilled size={12} className="production-warning" role="img" aria-label={words} />}
      {job.plan.title}
    </Link>
  );
}

const isOverloaded = (load: Load): boolean => load.planned_minutes > load.available_minutes;

function Hours({ load }: { load: Load }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const hours = (minutes: number): string => formatNumber(Math.round(minutes / 6) / 10, language);
  return (
    <small className={isOverloaded(load) ? 'production-warning' : undefined}>
      {t(resourceLabels.hoursOf(hours(load.planned_minutes), hours(load.available_minutes)))}
    </small>
  );
}

function LoadBar({ load, name }: { load: Load; name: string }): ReactNode {
  const t = useText();
  const percent =
    load.available_minutes > 0 ? Math.round((100 * load.planned_minutes) / load.available_minutes) : undefined;
  return (
    <>
      <Progress
        mt={8}
        size="sm"
        value={isOverloaded(load) ? 100 : (percent ?? 0)}
        color={isOverloaded(load) ? 'red' : undefined}
        aria-label={`${t(resourceLabels.load)} ${name}`}
      />
      <Group justify="space-between" gap={4} mt={2}>
        <Hours load={load} />
        {percent !== undefined && (
          <Text span size="xs" fw={620}>
            {percent} %
          </Text>
        )}
      </Group>
    </>
  );
}
