import './cellar.css';
import { Group, SegmentedControl } from '@mantine/core';
import { filterJobs } from '@presshaus/shared/features/production/job-filter';
import type { Job } from '@presshaus/shared/features/production/schedule';
import { addDays, dayOf, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import { dayInWords, daysOf, spanInWords, spanOf, weekFrom, type Period } from '@presshaus/shared/kernel/spans';
import { useState, type ReactNode } from 'react';
import { useIsLoading } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { useNow } from '../../../kit/calendar/use-now';
import { kitLabels } from '../../../kit/labels';
import { Page } from '../../../kit/page';
import { JobFilters } from '../job-filters';
import { cellarLabels as labels } from '../labels';
import { PrintButton } from '../print-button';
import { useJobFilter, useProduction } from '../use-production';
import { Freshness } from './freshness';
import { JobCard } from './job-card';

const tabs = ['today', 'week', 'next'] as const;
type Tab = (typeof tabs)[number];

/** For so many days, a plan whose steps are not all ticked off stays in view. */
const LEFT_OVER_DAYS = 7;

function periodOfTab(tab: Tab, today: Day): Period {
  return tab === 'today' ? { first: today, last: today } : weekFrom(addDays(mondayOf(today), tab === 'next' ? 7 : 0));
}

/** For a phone or tablet and wet hands: large type, large targets, and nothing that needs a network. */
export function CellarPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [tab, setTab] = useState<Tab>('today');
  const now = useNow();
  const today = dayOf(now);
  const isLoading = useIsLoading();
  const production = useProduction();
  const { schedule, progressOf } = production;
  const filters = useJobFilter('cellar', schedule);
  const period = periodOfTab(tab, today);

  const jobsOn = (first: Day, last = first): Job[] =>
    filterJobs(schedule.during(spanOf({ first, last })), filters.filter);
  const days = daysOf(period).map((day) => ({ day, jobs: jobsOn(day) }));
  const isEmpty = days.every(({ jobs }) => jobs.length === 0);
  const [next] = isEmpty && tab === 'today' ? filterJobs(schedule.upcoming(now), filters.filter) : [];

  // One that was finished today stays, so that a wrong tick can be taken back.
  const isLeftOver = (job: Job): boolean =>
    job.plan.end <= spanOf(period).start &&
    job.plan.steps.length > 0 &&
    progressOf(job).steps.some(({ ticks }) => ticks.every(({ data }) => dayOf(data.at) >= today));
  const leftOver =
    tab === 'today' ? jobsOn(addDays(today, -LEFT_OVER_DAYS), addDays(today, -1)).filter(isLeftOver) : [];

  const cards = (jobs: Job[], withDay = false): ReactNode => (
    <div className="cellar-jobs">
      {jobs.map((job) => (
        <JobCard
          key={job.id}
          {...{ job, now, withDay }}
          progress={progressOf(job)}
          warnings={schedule.warningsOf(job)}
        />
      ))}
    </div>
  );
  const dayList = ({ day, jobs }: (typeof days)[number]): ReactNode => {
    const heading = <h2 data-today={day === today || undefined}>{dayInWords(day, language)}</h2>;
    if (jobs.length === 0) return null;
    // The days that are over fold away, so that the week opens on today.
    return (
      <details key={tab + day} open={day >= today}>
        <summary>
          {heading}
          <small>{t(labels.doneOf(jobs.filter((job) => progressOf(job).isDone).length, jobs.length))}</small>
        </summary>
        {cards(jobs)}
      </details>
    );
  };

  return (
    <div className="cellar">
      <Page title={t(labels.cellar)} actions={<JobFilters {...filters} resources={schedule.resources} />}>
        <Freshness now={now} />
        <SegmentedControl
          className="cellar-tabs"
          fullWidth
          color="wine"
          aria-label={t(labels.period)}
          value={tab}
          data={tabs.map((value) => ({ value, label: t(labels[value]) }))}
          onChange={setTab}
        />
        {days.map(dayList)}
        {isEmpty && (
          <div className="card cellar-empty">
            <b>
              {t(isLoading ? kitLabels.stillLoading : tab === 'today' ? labels.nothingToday : labels.nothingInWeek)}
            </b>
            {next && <p>{t(labels.upNext(next.plan.title, spanInWords(next.plan, language)))}</p>}
          </div>
        )}
        {leftOver.length > 0 && (
          <details open>
            <summary>
              <h2>{t(labels.leftOver)}</h2>
            </summary>
            {cards(leftOver, true)}
          </details>
        )}
        <Group justify="center">
          <PrintButton production={production} period={period} filter={filters.filter} />
        </Group>
      </Page>
    </div>
  );
}
