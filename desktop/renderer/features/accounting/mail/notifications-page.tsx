import { SimpleGrid } from '@mantine/core';
import { config } from '@presshaus/shared/features/settings/config';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { SingletonPage } from '../../../kit/editor/singleton-page';
import { choicesOf, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { Section } from '../../../kit/page';
import { languageLabels } from '../documents/labels';
import { labels } from './labels';
import { NotificationTabs } from './notification-tabs';

export function NotificationsPage(): ReactNode {
  const t = useText();
  return (
    <SingletonPage entity={config} title={labels.notifications} tabs={<NotificationTabs />}>
      {({ field }) => (
        <Section title={t(labels.notifyAbout)}>
          <SwitchField {...field('accounting.notifications.status')} label={labels.onStatus} />
          <SwitchField {...field('accounting.notifications.due')} label={labels.onDue} />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextField {...field('accounting.notifications.email')} label={labels.alsoTo} />
            <SelectField
              {...field('accounting.notifications.language')}
              label={labels.mailLanguage}
              choices={choicesOf(languageLabels)}
            />
          </SimpleGrid>
        </Section>
      )}
    </SingletonPage>
  );
}
