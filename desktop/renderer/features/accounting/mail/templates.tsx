import { Code, SimpleGrid, Text } from '@mantine/core';
import { placeholderLabels, templateFields, useLabels } from '@presshaus/shared/features/accounting/mail/labels';
import {
  builtInWording,
  fillIn,
  mailTemplate,
  placeholdersOf,
  type MailTemplate,
} from '@presshaus/shared/features/accounting/mail/mail-template';
import { address } from '@presshaus/shared/kernel/address';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { choicesOf, LongTextField, SelectField, TextField } from '../../../kit/fields/basic-fields';
import { ListPage } from '../../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { Section } from '../../../kit/page';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { languageLabels } from '../documents/labels';
import { labels } from './labels';
import { NotificationTabs } from './notification-tabs';

const rules: ListRules<Row<MailTemplate>> = {
  name: 'mail templates',
  searchText: (row) => searchTextOfRow(mailTemplate, row),
  compare: (a, b) => a.data.title.localeCompare(b.data.title),
};

export function TemplateList(): ReactNode {
  const t = useText();
  return (
    <ListPage
      title={labels.templates}
      list={useList(useRows(mailTemplate), rules)}
      tabs={<NotificationTabs />}
      emptyHint={labels.noTemplates}
      create={{ label: labels.newTemplate, path: paths.mailTemplate() }}
      pathOf={({ id }) => paths.mailTemplate(id)}
      columns={[
        { label: templateFields.title, width: '1fr', cell: ({ data }) => data.title },
        { label: templateFields.use, width: '1fr', cell: ({ data }) => t(useLabels[data.use]) },
        {
          label: templateFields.language,
          width: '90px',
          wideOnly: true,
          cell: ({ data }) => t(languageLabels[data.language]),
        },
      ]}
    />
  );
}

export const TemplateScreen = editorScreen(mailTemplate, TemplateEditor);

const blank = (): MailTemplate => ({ title: '', use: 'invoice', language: 'de', ...builtInWording('invoice', 'de') });

/** A text that nobody has touched yet follows the use and the language. */
function retargeted(template: MailTemplate, changes: Partial<MailTemplate>): MailTemplate {
  const [before, next] = [builtInWording(template.use, template.language), { ...template, ...changes }];
  const isUntouched = before.subject === template.subject && before.text === template.text;
  return isUntouched ? { ...next, ...builtInWording(next.use, next.language) } : next;
}

function TemplateEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const editor = useEditor(mailTemplate, { id, blank });
  const { field, value, change } = editor;
  return (
    <EditorPage
      editor={editor}
      title={value.title || t(labels.newTemplate)}
      back={paths.mailTemplates}
      pathOf={paths.mailTemplate}
      aside={<Preview template={value} />}
    >
      <Section>
        <TextField {...field('title')} required autoFocus={!id} />
        <SimpleGrid cols={2}>
          <SelectField
            {...field('use')}
            choices={choicesOf(useLabels)}
            onChange={(use) => change((now) => retargeted(now, { use }))}
          />
          <SelectField
            {...field('language')}
            choices={choicesOf(languageLabels)}
            onChange={(language) => change((now) => retargeted(now, { language }))}
          />
        </SimpleGrid>
        <TextField {...field('subject')} required />
        <LongTextField {...field('text')} required rows={9} />
      </Section>
      <Section title={t(labels.placeholders)}>
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing={4}>
          {Object.entries(placeholderLabels).map(([key, label]) => (
            <div key={key}>
              <Code style={{ userSelect: 'all' }}>{`{{${key}}}`}</Code> {t(label)}
            </div>
          ))}
        </SimpleGrid>
      </Section>
    </EditorPage>
  );
}

function Preview({ template }: { template: MailTemplate }): ReactNode {
  const t = useText();
  const { shop, accounting } = useConfig();
  const { use, language } = template;
  const today = dayOf(systemClock());
  const sample = {
    type: use === 'payment_due' ? 'invoice' : use === 'status' || use === 'delivery_due' ? 'order' : use,
    number: '0042',
    date: today,
    delivery_date: today,
    terms: accounting.terms,
    address: address.parse({ company: 'Gasthaus Beispiel' }),
    contact: { name: 'Erika Muster', email: '' },
    seller: shop.info,
    totals: { total: 13_560 },
  } as const;
  const { subject, text } = fillIn(template, placeholdersOf(sample, 'partial', language));
  return (
    <Section title={t(labels.preview)}>
      <Text size="sm" fw={600}>
        {subject}
      </Text>
      <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {text}
      </Text>
    </Section>
  );
}
