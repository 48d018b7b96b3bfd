import { Anchor, Button, Group, SimpleGrid, Text } from '@mantine/core';
import { documentNotification } from '@presshaus/shared/features/accounting/mail/notification';
import { mail } from '@presshaus/shared/features/messages/mail';
import { config, CONFIG_ID, DEFAULT_CONFIG } from '@presshaus/shared/features/settings/config';
import { isAdmin } from '@presshaus/shared/kernel/actor';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useRow, useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorForm } from '../../../kit/editor/editor-page';
import { useEditor } from '../../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { latestFirst } from '../../../kit/list/use-list';
import { Hint, Page, Section } from '../../../kit/page';
import { mailScreenLabels } from '../../messages/labels';
import { MailList } from '../../messages/mail-log';
import { paths } from '../../paths';
import { languageLabels } from '../documents/labels';
import { labels } from './labels';

const SHOWN = 30;

export function NotificationsPage(): ReactNode {
  const t = useText();
  const latest = useRows(documentNotification).toSorted((a, b) => latestFirst(a.created.at, b.created.at));
  const unsent = useRows(mail).filter(({ data }) => data.state !== 'sent');
  const [actor, settings] = [useActor(), useRow(config, CONFIG_ID)];
  const templates = (
    <Button component={Link} to={paths.mailTemplates} variant="default">
      {t(labels.templates)}
    </Button>
  );
  return (
    <Page title={t(labels.notifications)} width="narrow" actions={templates}>
      <Section>
        {latest.length === 0 && <Hint>{t(labels.noNotifications)}</Hint>}
        {latest.slice(0, SHOWN).map(({ id, data, created }) => (
          <Group key={id} justify="space-between" gap="0 16px">
            <Anchor component={Link} to={paths.invoice(data.document)} c="inherit">
              {t(data.text)}
            </Anchor>
            <Text size="xs" c="dimmed">
              {formatInstant(created.at)}
            </Text>
          </Group>
        ))}
      </Section>
      <Section title={t(mailScreenLabels.outbox)}>
        <MailList rows={unsent} empty={mailScreenLabels.outboxEmpty} />
      </Section>
      {settings && isAdmin(actor) && <NotificationSettings />}
    </Page>
  );
}

function NotificationSettings(): ReactNode {
  const t = useText();
  const editor = useEditor(config, { id: CONFIG_ID, blank: () => DEFAULT_CONFIG });
  const { field } = editor;
  return (
    <EditorForm editor={editor}>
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
    </EditorForm>
  );
}
