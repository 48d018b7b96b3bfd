import { Group, SimpleGrid } from '@mantine/core';
import { contentView } from '@presshaus/shared/features/content/block-views';
import { fontNames, siteFields } from '@presshaus/shared/features/content/labels';
import { pageAt, publishedPages } from '@presshaus/shared/features/content/published-pages';
import type { SiteSettings } from '@presshaus/shared/features/content/site-settings';
import { weakColors } from '@presshaus/shared/features/content/theme';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Hint, Section } from '../../../kit/page';
import { PictureField } from '../../files/file-fields';
import { TranslatedField, wholeField } from '../fields/translated-fields';
import { labels, settingsLabels } from '../labels';
import { SitePreview } from '../site-preview';
import { useSiteReader } from '../use-site';
import { SiteSettingsPage } from './site-settings-page';

const contrastProblems = ({ colors }: SiteSettings): Problem[] =>
  weakColors(colors).map((name) => ({ field: `colors.${name}`, text: settingsLabels.weakContrast }));

function HomePreview(): ReactNode {
  const reader = useSiteReader();
  const home = pageAt(publishedPages(reader), '/');
  return (
    home && <SitePreview reader={reader} path="/" view={{ name: 'content', ...contentView(reader, home.content) }} />
  );
}

export function LookSettings(): ReactNode {
  const t = useText();
  return (
    <SiteSettingsPage title={labels.look} problems={contrastProblems} aside={<HomePreview />}>
      {(editor) => (
        <>
          <Section>
            <PictureField {...editor.field('logo')} hint={settingsLabels.logoHint} />
            <SimpleGrid cols={2}>
              {(['paper', 'ink', 'accent', 'dark'] as const).map((name) => (
                <TextField key={name} {...editor.field(`colors.${name}`)} type="color" />
              ))}
              <SelectField {...editor.field('fonts.headings')} choices={choicesOf(fontNames)} />
              <SelectField {...editor.field('fonts.text')} choices={choicesOf(fontNames)} />
            </SimpleGrid>
            <SwitchField {...editor.field('english')} />
            <SwitchField {...editor.field('progress_bar')} />
          </Section>
          <Section title={t(settingsLabels.maintenance)}>
            <SwitchField {...editor.field('maintenance.enabled')} hint={settingsLabels.maintenanceHint} />
            <TranslatedField {...wholeField(editor, 'maintenance.message')} rows={2} />
            <PictureField {...editor.field('maintenance.image')} />
          </Section>
          <Section title={t(siteFields.custom_classes)}>
            <Hint>{t(settingsLabels.classesHint)}</Hint>
            <RowsField
              {...editor.field('custom_classes')}
              problemAt={(path) => editor.problemAt(`custom_classes.${path}`)}
              addLabel={settingsLabels.addClass}
              oneLine
              blank={() => ({ uuid: newId(), title: '', css: '' })}
            >
              {({ field, isNew }) => (
                <Group grow align="start">
                  <TextField {...field('title', siteFields.title)} required autoFocus={isNew} />
                  <LongTextField {...field('css', siteFields.css)} rows={1} />
                </Group>
              )}
            </RowsField>
          </Section>
        </>
      )}
    </SiteSettingsPage>
  );
}
