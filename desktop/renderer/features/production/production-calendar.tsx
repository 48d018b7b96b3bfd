import { Button } from '@mantine/core';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { dayOf, formatInstant, instantAt } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { day as daySchema } from '@presshaus/shared/kernel/fields';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { IconPlus } from '@tabler/icons-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { useActor, useRow, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { CalendarPage, type CalendarEvent, type Span } from '../../kit/calendar/calendar-page';
import { EditorRoute, NEW } from '../../kit/editor/editor-route';
import { attempt, offerUndo } from '../../kit/notify';
import { paths } from '../paths';
import { labels } from './labels';
import { PlanDialog } from './plan-dialog';

const UNASSIGNED_COLOR = '#6b645e';

function usePlanEvents(): CalendarEvent[] {
  const [plans, resources, actor] = [useRows(productionPlan), useRows(resource), useActor()];
  return useMemo(() => {
    const byId = new Map(resources.map(({ id, data }) => [id, data]));
    return plans.map((row) => {
      const used = row.data.resources.flatMap((id) => byId.get(id) ?? []);
      const look = { detail: used.map(({ title }) => title).join(', '), color: used[0]?.color ?? UNASSIGNED_COLOR };
      return { ...row.data, ...look, id: row.id, movable: mayWrite(actor, 'update', productionPlan, row) };
    });
  }, [plans, resources, actor]);
}

export function ProductionCalendar(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { replica } = useWorkspace();
  const { id } = useParams();
  const [query, setQuery] = useSearchParams();
  const opened = useRow(productionPlan, id);
  const day = daySchema.safeParse(query.get('day')).data ?? dayOf(opened?.data.start ?? replica.clock());
  const here = (path: string): string => `${path}?day=${day}`;
  const workingDay = { start: instantAt(day, '08:00'), end: instantAt(day, '12:00') };
  const [drawn, setDrawn] = useState<Span>();

  const create = (span: Span): void => {
    setDrawn(span);
    void navigate(here(paths.plan(NEW)));
  };
  const move = async (planId: string, span: Span): Promise<void> => {
    const before = found(replica.view.row(productionPlan, planId)).data;
    const after = await saveRecord(replica, productionPlan, planId, before, { ...before, ...span });
    offerUndo(labels.moved(after.title, formatInstant(after.start)), () =>
      saveRecord(replica, productionPlan, planId, after, before),
    );
  };

  return (
    <CalendarPage
      title={t(labels.calendar)}
      day={day}
      events={usePlanEvents()}
      onDay={(next) => setQuery({ day: next }, { replace: true })}
      onOpen={(planId) => void navigate(here(paths.plan(planId)))}
      onMove={(planId, span) => attempt(() => move(planId, span))}
      onCreate={create}
      actions={
        <Button leftSection={<IconPlus size={16} />} onClick={() => create(workingDay)}>
          {t(labels.newPlan)}
        </Button>
      }
    >
      {(id === NEW || opened) && (
        <EditorRoute entity={productionPlan}>
          {(planId) => <PlanDialog id={planId} span={drawn ?? workingDay} isChosen={drawn !== undefined} here={here} />}
        </EditorRoute>
      )}
    </CalendarPage>
  );
}
