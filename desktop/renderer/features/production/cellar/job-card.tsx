import { ActionIcon, Button, Progress as Bar } from '@mantine/core';
import { productionEntry, type EntryOf } from '@presshaus/shared/features/production/production-entry';
import { madeOf, type Progress, type StepProgress } from '@presshaus/shared/features/production/progress';
import { itemsOf, type Job, type Target, type Warning } from '@presshaus/shared/features/production/schedule';
import {
  amountInWords,
  deliveredInWords,
  orderInWords,
  quantityInWords,
} from '@presshaus/shared/features/production/wording';
import { dayOf, formatInstant, timeOf, type Instant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { spanInWords, timesInWords } from '@presshaus/shared/kernel/spans';
import { IconAlertTriangle, IconBottle, IconCheck, IconNote, IconX } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { useRow } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { attempt, offerUndo } from '../../../kit/notify';
import { singleClick } from '../../../kit/single-click';
import { cellarLabels as labels } from '../labels';
import { jobStyle, ResourceTag } from '../resource-tag';
import { NoteDialog, QuantityDialog } from './report-dialogs';
import { useReport, type Report } from './use-report';

interface JobCardProps {
  job: Job;
  progress: Progress;
  warnings: readonly Warning[];
  now: Instant;
  /** Where no heading above it names the day. */
  withDay: boolean;
}

/** What, how much and where, with everything that the cellar reports on it. */
export function JobCard({ job, progress, warnings, now, withDay }: JobCardProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { plan, order, resources } = job;
  const report = useReport(job.id);
  const [asking, setAsking] = useState<'quantity' | 'note'>();
  const items = itemsOf(job);
  const dialog = { title: plan.title, report, onClose: () => setAsking(undefined) };
  const lotOf = (item: string | null): string =>
    progress.quantities.findLast(({ data }) => data.item === item)?.data.lot ?? '';

  return (
    <article
      className="card cellar-job"
      style={jobStyle(job)}
      aria-label={plan.title}
      data-done={progress.isDone || undefined}
    >
      <header>
        <div className="cellar-when">
          {withDay ? spanInWords(plan, language) : timesInWords(plan)}
          {progress.isDone && <span data-tone="done">{t(labels.done)}</span>}
          {!progress.isDone && plan.start <= now && now < plan.end && <span data-tone="now">{t(labels.now)}</span>}
        </div>
        <h3>{plan.title}</h3>
        <div className="cellar-where">
          {resources.length === 0 && <ResourceTag />}
          {resources.map(({ id, data }) => (
            <ResourceTag key={id} resource={data} />
          ))}
        </div>
      </header>
      {items.map((item) => (
        <TargetLine key={item.uuid} item={item} made={madeOf(progress, item.uuid)} />
      ))}
      {order && <p className="cellar-aside">{orderInWords(order, language)}</p>}
      {plan.note && <p className="production-text">{plan.note}</p>}
      {!progress.isDone &&
        warnings.map(({ text }, index) => (
          <p key={index} className="cellar-line production-warning">
            <IconAlertTriangle size={22} />
            {t(text)}
          </p>
        ))}
      <div className="cellar-steps">
        {progress.steps.map((step) => (
          <Step key={step.uuid} {...{ step, report, now }} />
        ))}
      </div>
      {[...progress.quantities, ...progress.notes].map((row) => (
        <Reported key={row.id} {...{ row, report, now }} />
      ))}
      <div className="cellar-actions">
        <Button variant="default" leftSection={<IconBottle size={24} />} onClick={() => setAsking('quantity')}>
          {t(labels.addQuantity)}
        </Button>
        <Button variant="default" leftSection={<IconNote size={24} />} onClick={() => setAsking('note')}>
          {t(labels.addNote)}
        </Button>
      </div>
      {asking === 'quantity' && <QuantityDialog {...dialog} items={items} lotOf={lotOf} />}
      {asking === 'note' && <NoteDialog {...dialog} />}
    </article>
  );
}

function TargetLine({ item, made }: { item: Target; made: number }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const madeInWords = t(labels.made(formatNumber(made, language)));
  return (
    <div className="cellar-target">
      <p>
        <b>{amountInWords(item, language)}</b> {item.title}{' '}
        <span className="cellar-aside">{deliveredInWords(item, language)}</span>
      </p>
      {made > 0 && item.amount > 0 && (
        <div className="cellar-line cellar-aside">
          <Bar
            flex={1}
            size="lg"
            color="green"
            value={Math.min(100, (100 * made) / item.amount)}
            aria-label={madeInWords}
          />
          {madeInWords}
        </div>
      )}
    </div>
  );
}

/** Who reported it and when, and whether the office has it. */
function Signature({ row, now }: { row: Row<{ at: Instant }>; now: Instant }): ReactNode {
  const t = useText();
  const { at } = row.data;
  const isUnsent = useRow(productionEntry, row.id)?.unsent;
  return (
    <small>
      {row.created.name}, {dayOf(at) === dayOf(now) ? timeOf(at) : formatInstant(at)}
      {isUnsent && ` · ${t(labels.unsent)}`}
    </small>
  );
}

/** A second touch so soon is a drop of water or a bounce, and would take the tick back. */
const BOUNCE_MS = 400;

function Step({ step, report, now }: { step: StepProgress; report: Report; now: Instant }): ReactNode {
  const t = useText();
  const touched = useRef(-Infinity);
  const [tick] = step.ticks;
  const toggle = ({ timeStamp }: { timeStamp: number }): void => {
    if (timeStamp - touched.current < BOUNCE_MS) return;
    touched.current = timeStamp;
    const entries = step.ticks.map(({ id }) => id);
    attempt(() => report(tick ? { kind: 'retraction', entries } : { kind: 'tick', step: step.uuid }));
  };
  return (
    <button type="button" role="checkbox" className="cellar-step" aria-checked={tick !== undefined} onClick={toggle}>
      <span className="cellar-box">{tick && <IconCheck size={28} stroke={3} />}</span>
      <span>
        {step.title || t(labels.done)} {tick && <Signature row={tick} now={now} />}
      </span>
    </button>
  );
}

function Reported({
  row,
  report,
  now,
}: {
  row: Row<EntryOf<'quantity' | 'note'>>;
  report: Report;
  now: Instant;
}): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { data } = row;
  const [Icon, words] = data.kind === 'note' ? [IconNote, data.text] : [IconBottle, quantityInWords(data, language)];
  const takeBack = async (): Promise<void> => {
    await report({ kind: 'retraction', entries: [row.id] });
    offerUndo(labels.takenBack(words), () => report(data));
  };
  return (
    <div className="cellar-line cellar-reported">
      <Icon size={22} />
      <span className="production-text">
        {words} <Signature row={row} now={now} />
      </span>
      <ActionIcon
        variant="subtle"
        color="gray"
        size={48}
        aria-label={t(labels.takeBack(words))}
        onClick={singleClick(() => attempt(takeBack))}
      >
        <IconX size={22} />
      </ActionIcon>
    </div>
  );
}
