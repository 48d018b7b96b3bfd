import { Group } from '@mantine/core';
import { documentFields, dossierFields } from '@presshaus/shared/features/accounting/labels';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useMemo, type ReactNode } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { choicesOf, SelectField, SwitchField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { SuggestField } from '../../../kit/fields/suggest-field';
import { kitLabels } from '../../../kit/labels';
import { findRows } from '../../../kit/list/find-rows';
import { latestFirst, type List, type ListRules } from '../../../kit/list/use-list';
import { browserLabels as labels, checklistLabels } from './labels';
import type { BrowserEntry } from './use-entries';

export function rulesFor(type: string): ListRules<BrowserEntry> {
  return {
    name: `documents.${type}`,
    searchText: ({ search }) => search,
    compare: (a, b) => latestFirst(a.rank, b.rank),
    filters: {
      status: (wanted) => (entry) => (wanted === 'flagged' ? entry.isFlagged : entry.status === wanted),
      receiver: (typed) => {
        const wanted = typed.trim().toLowerCase();
        return ({ recipient }) => recipient.toLowerCase().includes(wanted);
      },
      group: (wanted) => (entry) => entry.group === wanted,
      from: (day) => (entry) => entry.date >= day,
      until: (day) => (entry) => entry.date <= day,
      checklist: (wanted) => (entry) => {
        const tasks = entry.dossier?.checklist ?? [];
        return tasks.length > 0 && tasks.every(({ done }) => done) === (wanted === 'done');
      },
      notes: () => (entry) => (entry.dossier?.notes.length ?? 0) > 0,
      mustDeliver: () => (entry) => entry.mustDeliver,
    },
  };
}

export function DocumentFilters({ list, isOrders }: { list: List<BrowserEntry>; isOrders: boolean }): ReactNode {
  const { replica } = useWorkspace();
  const customers = useRows(customer);
  const groups = useMemo(
    () => [...new Set(customers.map(({ data }) => data.group))].filter(Boolean).sort(),
    [customers],
  );

  const field = (key: string, label: Text): FieldProps<string> => ({
    label,
    value: list.filters[key] ?? '',
    onChange: (value) => list.filter({ [key]: value }),
  });
  const day = (key: string, label: Text): ReactNode => (
    <DayField
      label={label}
      value={list.filters[key] || null}
      onChange={(value) => list.filter({ [key]: value ?? '' })}
    />
  );
  const toggle = (key: string, label: Text): ReactNode => (
    <SwitchField
      label={label}
      value={Boolean(list.filters[key])}
      onChange={(on) => list.filter({ [key]: on ? 'on' : '' })}
    />
  );
  const names = (typed: string): string[] => [
    ...new Set(findRows(replica, customer, typed, 6).map(({ data }) => customer.title(data))),
  ];

  return (
    <>
      <SuggestField
        {...field('receiver', documentFields.address)}
        inPlace
        suggest={(typed) => names(typed).map((name) => ({ id: name, label: name }))}
        onPick={(receiver) => list.filter({ receiver })}
      />
      <SelectField
        {...field('group', masterDataFields.group)}
        choices={[['', kitLabels.all], ...groups.map((group) => [group, group] as const)]}
      />
      <Group grow align="start" gap="xs">
        {day('from', labels.from)}
        {day('until', labels.until)}
      </Group>
      <SelectField
        {...field('checklist', dossierFields.checklist)}
        choices={[['', kitLabels.all], ...choicesOf(checklistLabels)]}
      />
      {toggle('notes', labels.withNotes)}
      {isOrders && toggle('mustDeliver', labels.mustDeliver)}
    </>
  );
}
