import { Anchor } from '@mantine/core';
import { documentFlag, settleFlag } from '@presshaus/shared/features/accounting/document-flag';
import { flagLabels } from '@presshaus/shared/features/accounting/labels';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { CommandButton } from '../../../kit/command-button';
import { Hint, Notice, Page, Section } from '../../../kit/page';
import { paths } from '../../paths';
import { ChainsSection } from './chains-section';
import { labels } from './labels';
import { SettingsTabs } from './settings-tabs';

export function SystemPage(): ReactNode {
  const t = useText();
  const flags = useRows(documentFlag).filter(({ data }) => !data.settled);
  return (
    <Page title={t(labels.title)} width="narrow">
      <SettingsTabs />
      <ChainsSection />
      <Section title={t(labels.flags)}>
        {flags.length === 0 && <Hint>{t(labels.noFlags)}</Hint>}
        {flags.map((flag) => (
          <Notice
            key={flag.id}
            tone="warning"
            action={<CommandButton command={settleFlag} subject={flag} input={{}} size="xs" />}
          >
            <Anchor component={Link} to={paths.invoice(flag.data.document)} inherit underline="always">
              {flag.data.number}
            </Anchor>
            : {t(flagLabels[flag.data.reason])}
          </Notice>
        ))}
      </Section>
    </Page>
  );
}
