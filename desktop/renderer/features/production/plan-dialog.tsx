import { Anchor, Input, SimpleGrid } from '@mantine/core';
import { productionLabels } from '@presshaus/shared/features/production/labels';
import { orderName } from '@presshaus/shared/features/production/production-order';
import { productionPlan, type ProductionPlan } from '@presshaus/shared/features/production/production-plan';
import type { Job, Schedule } from '@presshaus/shared/features/production/schedule';
import { orderInWords } from '@presshaus/shared/features/production/wording';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { foldForSearch, matcherFor } from '@presshaus/shared/kernel/search';
import { minutesOf } from '@presshaus/shared/kernel/spans';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../data/language';
import { EditorDialog } from '../../kit/editor/editor-page';
import { useEditor, type Editor } from '../../kit/editor/use-editor';
import { ChecklistField, LongTextField, SelectField } from '../../kit/fields/basic-fields';
import { InstantField } from '../../kit/fields/date-fields';
import { SuggestField, type Suggestion } from '../../kit/fields/suggest-field';
import { Notice } from '../../kit/page';
import { paths } from '../paths';
import { labels } from './labels';
import { ItemsField, StepsField } from './plan-lists';
import { ProgressSummary } from './progress-summary';
import type { KnownOrder, Orders } from './use-orders';
import type { Production } from './use-production';

interface PlanDialogProps {
  id: string | undefined;
  /** A new plan. One for an order is complete, and is saved at once. */
  blank: ProductionPlan;
  /** Did the user just choose its time? After a reload, that is only a default. */
  isChosen: boolean;
  production: Production;
  /** Adds the day that is shown to an address. */
  here: (path: string) => string;
}

const MAX_SUGGESTIONS = 6;
const MAX_WARNINGS = 6;

/** The latest plan of each matching title that has steps. Cellar work repeats, and so do its checklists. */
function earlierPlans({ jobs }: Schedule, typed: string, ownId: string): Job[] {
  const matches = matcherFor(typed);
  const byTitle = new Map<string, Job>();
  for (const job of jobs) {
    const { title, steps, start } = job.plan;
    if (job.id !== ownId && steps.length > 0 && start > (byTitle.get(title)?.plan.start ?? '')) byTitle.set(title, job);
  }
  return [...byTitle.values()].filter(({ plan }) => matches(foldForSearch(plan.title))).slice(0, MAX_SUGGESTIONS);
}

export function PlanDialog({ id, blank, isChosen, production, here }: PlanDialogProps): ReactNode {
  const t = useText();
  const { schedule, orders, progressOf } = production;
  const { start, end, resources } = blank;
  const editor = useEditor(productionPlan, {
    id,
    blank: () => blank,
    preset: isChosen ? { start, end, ...(resources.length > 0 && { resources }) } : undefined,
    savesAtOnce: id === undefined && blank.order !== null,
  });
  const job = schedule.jobOf({ id: editor.id, data: editor.value });
  const hasValidTime = productionPlan.schema.safeParse({ ...editor.value, title: '-', items: [], steps: [] }).success;
  const warnings = hasValidTime ? schedule.warningsOf(job).slice(0, MAX_WARNINGS) : [];

  const moveTo = (next: Instant): void =>
    editor.change((plan) => ({
      ...plan,
      start: next,
      end: minutesOf(plan) > 0 ? addMinutes(next, minutesOf(plan)) : plan.end,
    }));
  const suggest = (typed: string): Suggestion[] =>
    (editor.value.steps.length > 0 ? [] : earlierPlans(schedule, typed, editor.id)).map((earlier) => ({
      id: earlier.id,
      label: earlier.plan.title,
      detail: t(labels.likeEarlier(earlier.plan.steps.length)),
    }));
  const copyFrom = (earlierId: string): void => {
    const earlier = schedule.jobs.find((each) => each.id === earlierId);
    if (!earlier) return;
    editor.change((plan) => ({
      ...plan,
      title: earlier.plan.title,
      steps: earlier.plan.steps.map(({ title }) => ({ uuid: newId(), title })),
      resources: plan.resources.length > 0 ? plan.resources : earlier.resources.map((row) => row.id),
    }));
  };

  return (
    <EditorDialog
      editor={editor}
      title={t(id ? productionLabels.plan : labels.newPlan)}
      back={here(paths.calendar)}
      pathOf={(planId) => here(paths.plan(planId))}
    >
      <SuggestField {...editor.field('title')} required autoFocus suggest={suggest} onPick={copyFrom} />
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <InstantField {...editor.field('start')} onChange={moveTo} />
        <InstantField {...editor.field('end')} />
      </SimpleGrid>
      {schedule.resources.length > 0 && (
        <ChecklistField
          {...editor.field('resources')}
          choices={schedule.resources.map((row) => [row.id, row.data.title])}
        />
      )}
      {warnings.length > 0 && (
        <Notice tone="problem">
          {warnings.map(({ text }, index) => (
            <div key={index}>{t(text)}</div>
          ))}
        </Notice>
      )}
      <ProgressSummary progress={progressOf(job)} />
      <OrderField editor={editor} orders={orders} />
      {!job.isActive && <Notice>{t(labels.orderFinished)}</Notice>}
      <ItemsField editor={editor} order={job.order} />
      <StepsField editor={editor} />
      <LongTextField {...editor.field('note')} />
    </EditorDialog>
  );
}

function OrderField({ editor, orders }: { editor: Editor<ProductionPlan>; orders: Orders }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const key = editor.value.order;
  const linked = key === null ? undefined : orders.get(key);
  const others = orders.pending().filter(({ document }) => document !== linked?.document);
  const nameOf = (order: KnownOrder): string =>
    [t(orderName(order)), order.customer, order.subject].filter(Boolean).join(' · ');
  if (key === null && others.length === 0) return null;
  return (
    <div>
      <SelectField
        {...editor.field('order')}
        choices={[
          [null, labels.noOrder],
          ...(key === null ? [] : [[key, linked ? nameOf(linked) : labels.orderGone] as const]),
          ...others.map((order) => [order.key, nameOf(order)] as const),
        ]}
      />
      {linked && (
        <Input.Description mt={6}>
          {orderInWords(linked, language)}
          {linked.path && (
            <Anchor component={Link} to={linked.path} ml="xs" underline="always">
              {t(labels.openOrder)}
            </Anchor>
          )}
        </Input.Description>
      )}
    </div>
  );
}
