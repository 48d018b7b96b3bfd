import { Group, Progress, SimpleGrid } from '@mantine/core';
import { bug, milestone, progressOf } from '@presshaus/shared/features/bugs/bug';
import { bugFields as fields } from '@presshaus/shared/features/bugs/labels';
import { formatDay } from '@presshaus/shared/kernel/dates';
import type { DataOf, Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useWhere } from '../../data/hooks';
import { useText } from '../../data/language';
import { blankOf } from '../../kit/editor/blank';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { RecordPage } from '../../kit/editor/record-page';
import { useEditor } from '../../kit/editor/use-editor';
import { LongTextField, TextField } from '../../kit/fields/basic-fields';
import { DayField } from '../../kit/fields/date-fields';
import { LinkTabs } from '../../kit/link-tabs';
import { RecordList } from '../../kit/list/record-list';
import { Hint, Section } from '../../kit/page';
import { LinkTo } from '../../kit/record-links';
import { SmallTable } from '../../kit/small-table';
import { useCarefulRemoval } from '../files/uses';
import { StatusBadge } from './bug-fields';
import { labels } from './labels';
import { bugs, bugTabs, milestones } from './places';

type Milestone = Row<DataOf<typeof milestone>>;

/** Those without a day come last. */
const rules = { compare: (a: Milestone, b: Milestone): number => (a.data.due ?? '9').localeCompare(b.data.due ?? '9') };

function MilestoneProgress({ id }: { id: string }): ReactNode {
  const t = useText();
  const { done, total } = progressOf(useWhere(bug, 'uses', id));
  return (
    <Group gap="xs" wrap="nowrap">
      <Progress
        flex={1}
        miw={30}
        color="green"
        value={(100 * done) / Math.max(1, total)}
        aria-label={t(labels.progress)}
      />
      <Hint>{t(labels.doneOf(done, total))}</Hint>
    </Group>
  );
}

export function MilestoneList(): ReactNode {
  return (
    <RecordList
      place={milestones}
      rules={rules}
      tabs={<LinkTabs tabs={bugTabs} />}
      columns={[
        { label: fields.title, width: '1fr', cell: ({ data }) => data.title },
        { label: fields.due, width: '110px', wideOnly: true, cell: ({ data }) => data.due && formatDay(data.due) },
        { label: labels.progress, width: '1fr', cell: ({ id }) => <MilestoneProgress id={id} /> },
      ]}
    />
  );
}

function ItsBugs({ id }: { id: string }): ReactNode {
  const t = useText();
  const rows = useWhere(bug, 'uses', id);
  if (rows.length === 0) return <Hint>{t(labels.noBugs)}</Hint>;
  return (
    <Section title={t(labels.bugs.plural)}>
      <MilestoneProgress id={id} />
      <SmallTable
        items={rows}
        keyOf={(row) => row.id}
        columns={[
          { label: fields.title, cell: (row) => <LinkTo place={bugs} id={row.id} /> },
          { label: fields.assignee, cell: ({ data }) => data.assignee },
          { label: fields.developer, cell: ({ data }) => <StatusBadge status={data.developer} /> },
        ]}
      />
    </Section>
  );
}

export const MilestoneScreen = editorScreen(milestone, MilestoneEditor);

function MilestoneEditor({ id }: OfRecord): ReactNode {
  const [editor, removal] = useCarefulRemoval(useEditor(milestone, { id, blank: () => blankOf(milestone, 'title') }));
  return (
    <RecordPage place={milestones} editor={editor} below={editor.row && <ItsBugs id={editor.id} />}>
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          <TextField {...editor.field('title')} required autoFocus={!id} />
          <DayField {...editor.field('due')} />
        </SimpleGrid>
        <LongTextField {...editor.field('description')} />
      </Section>
      {removal}
    </RecordPage>
  );
}
