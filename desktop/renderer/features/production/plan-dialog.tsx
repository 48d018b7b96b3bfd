import { productionLabels } from '@presshaus/shared/features/production/labels';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import type { Span } from '../../kit/calendar/calendar-page';
import { EditorDialog } from '../../kit/editor/editor-page';
import { useEditor } from '../../kit/editor/use-editor';
import { ChecklistField, LongTextField, TextField } from '../../kit/fields/basic-fields';
import { InstantField } from '../../kit/fields/date-fields';
import { paths } from '../paths';
import { labels } from './labels';
import { inOrder } from './resources';

interface PlanDialogProps {
  id: string | undefined;
  /** Of a new plan. */
  span: Span;
  /** Did the user just choose that span? After a reload, it is only a default. */
  isChosen: boolean;
  /** Adds the week that is shown to an address. */
  here: (path: string) => string;
}

export function PlanDialog({ id, span, isChosen, here }: PlanDialogProps): ReactNode {
  const t = useText();
  const resources = useRows(resource).toSorted(inOrder);
  const editor = useEditor(productionPlan, {
    id,
    blank: () => ({ title: '', resources: [], note: '', ...span }),
    preset: isChosen ? span : undefined,
  });

  const moveTo = (start: Instant): void =>
    editor.change((plan) => ({
      ...plan,
      start,
      end: addMinutes(plan.end, (Date.parse(start) - Date.parse(plan.start)) / 60_000),
    }));

  return (
    <EditorDialog
      editor={editor}
      title={t(id ? productionLabels.plan : labels.newPlan)}
      back={here(paths.calendar)}
      pathOf={(planId) => here(paths.plan(planId))}
    >
      <TextField {...editor.field('title')} required autoFocus />
      <InstantField {...editor.field('start')} onChange={moveTo} />
      <InstantField {...editor.field('end')} />
      {resources.length > 0 && (
        <ChecklistField {...editor.field('resources')} choices={resources.map((row) => [row.id, row.data.title])} />
      )}
      <LongTextField {...editor.field('note')} />
    </EditorDialog>
  );
}
