import { thirdParties } from '@presshaus/shared/features/content/third-parties';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { LongTextField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { Hint, Section } from '../../../kit/page';
import { labels, settingsLabels } from '../labels';
import { SiteSettingsPage } from './site-settings-page';

export function PrivacySettings(): ReactNode {
  const t = useText();
  return (
    <SiteSettingsPage title={labels.privacy}>
      {(editor) => (
        <>
          <Section title={t(settingsLabels.services)}>
            <Hint>{t(settingsLabels.servicesHint)}</Hint>
            {thirdParties.map((name) => (
              <SwitchField key={name} {...editor.field(`privacy.${name}`)} />
            ))}
            <SwitchField {...editor.field('privacy.show_consent_dialog')} hint={settingsLabels.dialogHint} />
          </Section>
          <Section title={t(settingsLabels.ownServer)}>
            <SwitchField {...editor.field('privacy.contact_form')} />
            <LongTextField {...editor.field('privacy.hosting')} hint={settingsLabels.hostingHint} />
          </Section>
          <Section title={t(labels.places)}>
            <TextField {...editor.field('map.tile_url')} hint={settingsLabels.tilesHint} required />
            <TextField {...editor.field('map.attribution')} required />
          </Section>
        </>
      )}
    </SiteSettingsPage>
  );
}
