import { Button, Stack } from '@mantine/core';
import { mailFields } from '@presshaus/shared/features/messages/labels';
import { mail, sendTestMail } from '@presshaus/shared/features/messages/mail';
import { config, CONFIG_ID, type Config } from '@presshaus/shared/features/settings/config';
import type { Row } from '@presshaus/shared/kernel/entity';
import { check } from '@presshaus/shared/kernel/validation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useRow, useWhere } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { TextField } from '../../../kit/fields/basic-fields';
import { RecordInbox } from '../../../kit/inbox/record-inbox';
import { attempt } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { mailScreenLabels } from '../../messages/labels';
import { MailList } from '../../messages/mail-log';
import { labels } from './labels';

export function TestMailSection(): ReactNode {
  const settings = useRow(config, CONFIG_ID);
  return settings && <TestMail settings={settings} />;
}

function TestMail({ settings }: { settings: Row<Config> }): ReactNode {
  const t = useText();
  const { allowed, waiting, label, send } = useCommand(sendTestMail, settings);
  const sent = useWhere(mail, 'about', settings.id);
  const [{ to, tried }, setTyped] = useState({ to: settings.data.shop.info.email, tried: false });
  const checked = check(sendTestMail.input, { to });
  if (!allowed) return null;

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTyped({ to, tried: true });
    if (checked.ok) attempt(() => send(checked.value));
  };
  return (
    <Section title={t(labels.testMail)}>
      <form onSubmit={submit}>
        <Stack gap="xs">
          <TextField
            label={mailFields.to}
            value={to}
            onChange={(next) => setTyped({ to: next, tried })}
            problem={tried && !checked.ok ? checked.problems[0]?.text : undefined}
          />
          <Button type="submit" variant="default" mr="auto" disabled={waiting}>
            {label}
          </Button>
        </Stack>
      </form>
      <RecordInbox id={settings.id} />
      <MailList rows={sent} empty={mailScreenLabels.none} />
    </Section>
  );
}
