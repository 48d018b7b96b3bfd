import { Anchor, SimpleGrid } from '@mantine/core';
import { ACCESS_RULES_ID, accessRules, type AccessRules } from '@presshaus/shared/features/identity/access-rules';
import { areaLabels } from '@presshaus/shared/features/identity/labels';
import { systemSettings } from '@presshaus/shared/features/settings/system-settings';
import { optionalAreas } from '@presshaus/shared/kernel/areas';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorForm } from '../../kit/editor/editor-page';
import { SingletonPage } from '../../kit/editor/singleton-page';
import { useEditor } from '../../kit/editor/use-editor';
import { choicesOf, SelectField, SwitchField } from '../../kit/fields/basic-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { TagsField } from '../../kit/fields/tags-field';
import { Hint, Section } from '../../kit/page';
import { languageLabels } from '../accounting/documents/labels';
import { generalLabels as labels } from './labels';

export function GeneralSettings(): ReactNode {
  const t = useText();
  const rules = useRow(accessRules, ACCESS_RULES_ID);
  return (
    <SingletonPage entity={systemSettings} title={systemSettings.name}>
      {({ field }) => (
        <>
          <Section>
            <SelectField
              {...field('default_language')}
              hint={labels.languageHint}
              choices={choicesOf(languageLabels)}
            />
            <TagsField {...field('quantity_units')} hint={labels.unitsHint} />
            <SwitchField {...field('force_disable_cache')} hint={labels.cacheHint} />
            <Anchor component={Link} to="/setup" fz="sm" mr="auto">
              {t(labels.wizard)}
            </Anchor>
          </Section>
          {rules && <Areas stored={rules.data} />}
          <Section title={t(labels.retention)}>
            <Hint>{t(labels.retentionHint)}</Hint>
            <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
              <NumberField {...field('retention.carts')} />
              <NumberField {...field('retention.sessions')} />
              <NumberField {...field('retention.messages')} whenEmpty={null} placeholder={labels.forEver} />
              <NumberField {...field('retention.mails')} whenEmpty={null} placeholder={labels.forEver} />
              <NumberField {...field('retention.logs')} />
            </SimpleGrid>
          </Section>
        </>
      )}
    </SingletonPage>
  );
}

function Areas({ stored }: { stored: AccessRules }): ReactNode {
  const t = useText();
  const editor = useEditor(accessRules, { id: ACCESS_RULES_ID, blank: () => stored });
  const { value: off, onChange } = editor.field('areas_off');
  return (
    <EditorForm editor={editor}>
      <Section title={t(labels.areas)}>
        <Hint>{t(labels.areasHint)}</Hint>
        {optionalAreas.map((area) => (
          <SwitchField
            key={area}
            label={areaLabels[area]}
            value={!off.includes(area)}
            onChange={(isOn) => onChange(isOn ? off.filter((each) => each !== area) : [...off, area])}
          />
        ))}
      </Section>
    </EditorForm>
  );
}
