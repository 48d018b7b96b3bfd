import { Button } from '@mantine/core';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { addMinutes, dayOf, instantAt } from '@presshaus/shared/kernel/dates';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { IconPlus } from '@tabler/icons-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { useActor, useRow, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import type { Placement } from '../../kit/calendar/calendar-items';
import { CalendarPage, SlotField } from '../../kit/calendar/calendar-page';
import { useCalendar } from '../../kit/calendar/use-calendar';
import { useUndo } from '../../kit/calendar/use-undo';
import { EditorRoute, NEW } from '../../kit/editor/editor-route';
import { attempt } from '../../kit/notify';
import { paths } from '../paths';
import { ORDER_MINUTES, TroubledPlans, UnplannedOrders } from './calendar-aside';
import { useCalendarContent } from './calendar-content';
import { JobFilters } from './job-filters';
import { labels } from './labels';
import { productionPaths } from './paths';
import { addPlan, blankPlan, movePlan } from './plan-changes';
import { PlanDialog } from './plan-dialog';
import { PrintButton } from './print-button';
import { useJobFilter, useProduction } from './use-production';

const PLAN_MINUTES = 240;

export function ProductionCalendar(): ReactNode {
  const [t, language, actor] = [useText(), useLanguage(), useActor()];
  const navigate = useNavigate();
  const { replica } = useWorkspace();
  const { id } = useParams();
  const opened = useRow(productionPlan, id);
  const calendar = useCalendar('calendar', opened && dayOf(opened.data.start));
  const production = useProduction();
  const { schedule, orders } = production;
  const filters = useJobFilter('calendar', schedule);
  const content = useCalendarContent(production, calendar.period, filters.filter);
  const history = useUndo();

  const here = (path: string): string => `${path}?day=${calendar.day}`;
  const open = (planId: string): void => void navigate(here(paths.plan(planId)));
  const order = orders.get(useSearchParams()[0].get('order') ?? '');
  const start = instantAt(calendar.day, '08:00');
  const morning = { start, end: addMinutes(start, order ? ORDER_MINUTES : PLAN_MINUTES), lanes: [] };
  const [drawn, setDrawn] = useState<Placement>();
  const create = (placement: Placement): void => {
    setDrawn(placement);
    open(NEW);
  };

  // It stays the same function from week to week, so that the list of orders is not rendered again.
  const latest = useRef({ day: calendar.day, navigate });
  useEffect(() => void (latest.current = { day: calendar.day, navigate }));
  const planOrder = useCallback(
    (key: string) => void latest.current.navigate(productionPaths.planFor(key, latest.current.day)),
    [],
  );

  const dropOrder = (key: string, placement: Placement): void =>
    attempt(() => history.run(() => addPlan(replica, blankPlan(placement, language, orders.get(key)), language)));
  const openOrder = (key: string): void => {
    const path = orders.get(key)?.path;
    const [plan] = replica.view.where(productionPlan, 'order', key);
    if (path) void navigate(path);
    else if (plan) open(plan.id);
  };

  return (
    <CalendarPage
      title={t(labels.calendar)}
      {...{ calendar, history, ...content }}
      onOpen={open}
      onOpenMark={openOrder}
      onMove={(planId, move) => attempt(() => history.run(() => movePlan(replica, planId, move, language)))}
      onCreate={create}
      onDropIn={dropOrder}
      actions={
        <>
          <PrintButton production={production} period={calendar.period} filter={filters.filter} />
          <Button leftSection={<IconPlus size={16} />} onClick={() => create(morning)}>
            {t(labels.newPlan)}
          </Button>
        </>
      }
      filters={
        <JobFilters {...filters} resources={schedule.resources}>
          <SlotField calendar={calendar} />
        </JobFilters>
      }
      aside={
        <>
          <TroubledPlans schedule={schedule} />
          {mayReadAll(actor, issuedDocument) && (
            <UnplannedOrders schedule={schedule} orders={orders} type={filters.filter.type} onPlan={planOrder} />
          )}
        </>
      }
    >
      {(id === NEW || opened) && (
        <EditorRoute entity={productionPlan}>
          {(planId) => (
            <PlanDialog
              id={planId}
              blank={blankPlan(order ? morning : (drawn ?? morning), language, order)}
              isChosen={drawn !== undefined}
              {...{ production, here }}
            />
          )}
        </EditorRoute>
      )}
    </CalendarPage>
  );
}
