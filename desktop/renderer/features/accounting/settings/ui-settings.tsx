import type { ReactNode } from 'react';
import { useActor } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { SwitchField } from '../../../kit/fields/basic-fields';
import { Page, Section } from '../../../kit/page';
import { setEditorPreferences, useEditorPreferences } from './editor-preferences';
import { labels } from './labels';
import { SettingsTabs } from './settings-tabs';

export function UiSettings(): ReactNode {
  const t = useText();
  const actor = useActor();
  const preferences = useEditorPreferences();
  return (
    <Page title={t(labels.title)} width="narrow">
      <SettingsTabs />
      <Section title={t(labels.preferences)}>
        {(['showPdf', 'showDescriptions'] as const).map((key) => (
          <SwitchField
            key={key}
            label={labels[key]}
            value={preferences[key]}
            onChange={(value) => setEditorPreferences(actor.id, { ...preferences, [key]: value })}
          />
        ))}
      </Section>
    </Page>
  );
}
