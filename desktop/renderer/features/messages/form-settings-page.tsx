import { Group, SimpleGrid, Stack } from '@mantine/core';
import { UNTRANSLATED } from '@presshaus/shared/features/content/translated';
import { formKinds } from '@presshaus/shared/features/messages/form-kinds';
import {
  formKindNames,
  formSettingsFields as fields,
  questionKindNames,
} from '@presshaus/shared/features/messages/form-labels';
import { formSettings, type Question } from '@presshaus/shared/features/messages/form-settings';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { SingletonPage } from '../../kit/editor/singleton-page';
import { choicesOf, SelectField, SwitchField, TextField } from '../../kit/fields/basic-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { TagsField } from '../../kit/fields/tags-field';
import { Hint, Section } from '../../kit/page';
import { LanguageSwitch, problemUnder, TranslatedField, wholeField } from '../content/fields/translated-fields';
import { inboxLabels as labels } from './labels';

const blank = (): Question => ({ uuid: newId(), label: UNTRANSLATED, kind: 'line', required: false, choices: [] });

export function FormSettingsPage(): ReactNode {
  const t = useText();
  return (
    <SingletonPage entity={formSettings} title={labels.forms}>
      {(editor) => (
        <>
          <Group justify="space-between">
            <Hint>{t(labels.alwaysAsked)}</Hint>
            <LanguageSwitch />
          </Group>
          {formKinds.map((kind) => (
            <Section key={kind} title={t(formKindNames[kind])}>
              <RowsField
                {...editor.field(`${kind}.fields`)}
                problemAt={(path) => problemUnder(editor.problems, `${kind}.fields.${path}`)}
                addLabel={labels.addField}
                blank={blank}
              >
                {({ field, entry, isNew }) => (
                  <Stack gap="xs" mb="xs">
                    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
                      <TranslatedField {...field('label', fields.label)} required autoFocus={isNew} />
                      <SelectField {...field('kind', fields.kind)} choices={choicesOf(questionKindNames)} />
                    </SimpleGrid>
                    {entry.kind === 'choice' && <TagsField {...field('choices', fields.choices)} required />}
                    <SwitchField {...field('required', fields.required)} />
                  </Stack>
                )}
              </RowsField>
              <TranslatedField {...wholeField(editor, `${kind}.thanks`)} rows={1} />
              <SwitchField {...editor.field(`${kind}.notifies`)} />
              {editor.value[kind].notifies && (
                <TextField {...editor.field(`${kind}.notify`)} type="email" hint={labels.notifyHint} />
              )}
            </Section>
          ))}
        </>
      )}
    </SingletonPage>
  );
}
