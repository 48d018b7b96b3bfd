import { Autocomplete, Badge, SimpleGrid } from '@mantine/core';
import { serviceFields as fields } from '@presshaus/shared/features/booking/labels';
import { bookingPaths } from '@presshaus/shared/features/booking/paths';
import { bookingService, type BookingService } from '@presshaus/shared/features/booking/service';
import { termsInWords } from '@presshaus/shared/features/booking/wording';
import { UNTRANSLATED } from '@presshaus/shared/features/content/translated';
import type { Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import { slugOf } from '@presshaus/shared/kernel/slug';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { EditorRoute } from '../../kit/editor/editor-route';
import { useEditor } from '../../kit/editor/use-editor';
import { SwitchField, TextField } from '../../kit/fields/basic-fields';
import { inputProps } from '../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../kit/fields/number-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { TimeField, WeekdaysField } from '../../kit/fields/time-fields';
import { ListPage } from '../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { Hint, Section } from '../../kit/page';
import { LanguageSwitch, TranslatedField, wholeField } from '../content/fields/translated-fields';
import { ShareButton } from '../content/share-button';
import { useGermanFirst } from '../content/use-site';
import { labels } from './labels';
import { bookingScreens as paths } from './paths';
import { BookingTabs } from './tabs';
import { useBookings } from './use-bookings';

const rules: ListRules<Row<BookingService>> = {
  name: 'booking-services',
  searchText: (row) => searchTextOfRow(bookingService, row),
  compare: (a, b) => a.data.title.de.localeCompare(b.data.title.de),
};

export function ServiceList(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <ListPage
      title={labels.services}
      tabs={<BookingTabs />}
      list={useList(useRows(bookingService), rules)}
      emptyHint={labels.noServices}
      create={{ label: labels.newService, path: paths.service() }}
      pathOf={({ id }) => paths.service(id)}
      columns={[
        { label: fields.title, width: '1fr', cell: ({ data }) => data.title.de },
        { label: labels.terms, width: '1fr', wideOnly: true, cell: ({ data }) => termsInWords(data, language) },
        { label: fields.seats, width: '80px', align: 'end', cell: ({ data }) => data.seats },
        {
          label: labels.state,
          width: '130px',
          cell: ({ data }) => (
            <Badge color={data.online ? 'green' : 'gray'}>{t(data.online ? labels.online : labels.onlyStaff)}</Badge>
          ),
        },
      ]}
    />
  );
}

export function ServiceScreen(): ReactNode {
  return <EditorRoute entity={bookingService}>{(id) => <ServiceEditor id={id} />}</EditorRoute>;
}

const blank = (): BookingService => ({ ...bookingService.schema.parse({ title: '-' }), title: UNTRANSLATED });

function ServiceEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  useGermanFirst(id);
  const editor = useEditor(bookingService, { id, blank });
  const { value, field } = editor;
  const others = useRows(bookingService).filter((row) => row.id !== editor.id);
  // Without their service, coming bookings would no longer hold its host and room.
  const isBooked = useBookings().some(
    ({ data, state }) => data.service === editor.id && (state === 'coming' || state === 'overbooked'),
  );
  const path = bookingPaths.service(slugOf(editor.id, value.title.de));
  return (
    <EditorPage
      editor={editor}
      title={value.title.de || t(labels.newService)}
      back={paths.services}
      pathOf={paths.service}
      width="narrow"
      permanent={isBooked}
      actions={
        <>
          <LanguageSwitch />
          {editor.row?.data.online && <ShareButton title={value.title.de} path={path} />}
        </>
      }
    >
      <Section>
        <TranslatedField {...wholeField(editor, 'title')} required autoFocus={!id} />
        <TranslatedField {...wholeField(editor, 'description')} rows={3} />
        <SimpleGrid cols={{ base: 2, xs: 3 }}>
          <NumberField {...field('minutes')} />
          <NumberField {...field('seats')} />
          <NumberField {...field('lead_hours')} whenEmpty={0} />
          <MoneyField {...field('price')} whenEmpty={0} />
          <NumberField {...field('vat_rate')} places={2} />
          <TextField {...field('color')} type="color" />
        </SimpleGrid>
        <SwitchField {...field('online')} />
      </Section>
      <Section>
        <SimpleGrid cols={2}>
          {(['host', 'room'] as const).map((key) => (
            <Autocomplete
              key={key}
              {...inputProps(t, field(key))}
              data={[...new Set(others.flatMap(({ data }) => data[key] || []))]}
              value={value[key]}
              onChange={field(key).onChange}
            />
          ))}
        </SimpleGrid>
        <Hint>{t(labels.sharedHint)}</Hint>
      </Section>
      <Section title={t(fields.times)}>
        <WeekdaysField {...field('weekdays')} />
        <Hint>{t(labels.timesHint)}</Hint>
        <SimpleGrid cols={{ base: 2, xs: 4 }} style={{ alignItems: 'end' }}>
          <RowsField
            {...field('times')}
            problemAt={(at) => editor.problemAt(`times.${at}`)}
            addLabel={labels.addTime}
            blank={() => ({ uuid: newId(), time: '10:00' })}
          >
            {(row) => <TimeField {...row.field('time', fields.time)} />}
          </RowsField>
        </SimpleGrid>
      </Section>
    </EditorPage>
  );
}
