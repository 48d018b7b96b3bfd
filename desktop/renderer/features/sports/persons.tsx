import { SimpleGrid } from '@mantine/core';
import { roleLabels, sportsFields as fields } from '@presshaus/shared/features/sports/labels';
import { membershipIn, sportsPerson, type SportsPerson } from '@presshaus/shared/features/sports/sports-person';
import { team } from '@presshaus/shared/features/sports/team';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import type { ReactNode } from 'react';
import { useRow, useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { blankOf } from '../../kit/editor/blank';
import { editorScreen, type OfRecord } from '../../kit/editor/editor-route';
import { RecordPage } from '../../kit/editor/record-page';
import { useEditor } from '../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField, TextField } from '../../kit/fields/basic-fields';
import { DayField } from '../../kit/fields/date-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { RecordField } from '../../kit/fields/record-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { kitLabels } from '../../kit/labels';
import { LinkTabs } from '../../kit/link-tabs';
import { RecordList } from '../../kit/list/record-list';
import { Section } from '../../kit/page';
import { labels } from './labels';
import { PhotoField } from './photo-field';
import { persons, sportsTabs } from './places';

export function MemberList(): ReactNode {
  const [t, teams] = [useText(), useRows(team)];
  const teamsOf = ({ memberships }: SportsPerson): string =>
    teams.flatMap(({ id, data }) => (memberships.some((each) => each.team === id) ? data.name : [])).join(', ');
  return (
    <RecordList
      place={persons}
      tabs={<LinkTabs tabs={sportsTabs} />}
      columns={[
        { label: fields.name, width: '1fr', cell: ({ data }) => sportsPerson.title(data) },
        { label: fields.memberships, width: '1fr', cell: ({ data }) => teamsOf(data) },
        {
          label: labels.onSite,
          width: '120px',
          wideOnly: true,
          cell: ({ data }) => t(data.agreed_on ? kitLabels.yes : kitLabels.no),
        },
      ]}
    />
  );
}

export const MemberScreen = editorScreen(sportsPerson, MemberEditor);

function MemberEditor({ id, parent }: OfRecord): ReactNode {
  const [t, joined] = [useText(), useRow(team, parent)];
  const preset = joined && { memberships: [membershipIn(joined.id, joined.data.season)] };
  const editor = useEditor(sportsPerson, { id, preset, blank: () => blankOf(sportsPerson, 'firstname', preset) });
  const { field, problemAt } = editor;
  const agreement = field('agreed_on');
  return (
    <RecordPage place={persons} editor={editor}>
      <Section>
        <SimpleGrid cols={2}>
          <TextField {...field('firstname')} required autoFocus={!id} />
          <TextField {...field('surname')} />
        </SimpleGrid>
        <SimpleGrid cols={{ base: 1, xs: 3 }}>
          <DayField {...field('born')} />
          <TextField {...field('email')} type="email" />
          <TextField {...field('phone')} />
        </SimpleGrid>
        <PhotoField {...field('photo')} />
      </Section>
      <Section title={t(fields.memberships)}>
        <RowsField
          {...field('memberships')}
          problemAt={(path) => problemAt(`memberships.${path}`)}
          addLabel={labels.addMembership}
          oneLine
          blank={() => membershipIn(null)}
        >
          {(row) => (
            <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
              <RecordField {...row.field('team', fields.team)} of={team} autoFocus={row.isNew} />
              <SelectField {...row.field('role', fields.role)} choices={choicesOf(roleLabels)} />
              <NumberField {...row.field('number', fields.number)} whenEmpty={null} />
              <TextField {...row.field('season', fields.season)} placeholder={labels.everySeason} />
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
      <Section title={t(labels.onSite)}>
        <SwitchField
          label={labels.agrees}
          hint={labels.agreesHint}
          value={agreement.value !== null}
          onChange={(agrees) => agreement.onChange(agrees ? dayOf(systemClock()) : null)}
        />
        {agreement.value && (
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <DayField {...agreement} />
            <TextField {...field('agreed_how')} placeholder={labels.howHint} />
          </SimpleGrid>
        )}
      </Section>
    </RecordPage>
  );
}
