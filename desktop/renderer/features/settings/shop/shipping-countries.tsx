import { ActionIcon, Anchor, CloseButton, Group } from '@mantine/core';
import { shippingCountries } from '@presshaus/shared/features/sales/shipping-costs';
import type { Config } from '@presshaus/shared/features/settings/config';
import { countriesByName, countryName } from '@presshaus/shared/kernel/countries';
import { IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { SelectField } from '../../../kit/fields/basic-fields';
import { Hint, Notice, Section } from '../../../kit/page';
import { ConfigScreen } from './config-screen';
import { labels, tabLabels } from './labels';
import { shopSettingsPaths } from './paths';

export function ShippingCountries(): ReactNode {
  return <ConfigScreen title={tabLabels.countries}>{(editor) => <Countries editor={editor} />}</ConfigScreen>;
}

function Countries({ editor }: { editor: Editor<Config> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { value, onChange } = editor.field('shop.shipping.countries');
  const codes = [...new Set(value.toSorted((a, b) => a.order - b.order).map(({ code }) => code))];
  const served = shippingCountries(editor.value.shop);
  const nameOf = (code: string): string => countryName(code, language);
  const save = (next: string[]): void =>
    onChange(
      next.map((code, order) => ({
        title: countryName(code, 'de'),
        ...value.find((each) => each.code === code),
        code,
        order,
      })),
    );

  return (
    <>
      <Notice tone="warning">{t(labels.abroad)}</Notice>
      <Section title={t(labels.shippedTo)}>
        {codes.length === 0 && <Hint>{t(labels.nowhere)}</Hint>}
        {codes.map((code, index) => (
          <Group key={code} gap="xs">
            {nameOf(code)}
            {!served.includes(code) && (
              <Anchor
                component={Link}
                to={`${shopSettingsPaths.shipping}?country=${code}`}
                size="sm"
                underline="always"
              >
                {t(labels.noCosts)}
              </Anchor>
            )}
            <Group gap={4} ml="auto">
              {index > 0 && (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={t(labels.moveUp(nameOf(code)))}
                  onClick={() => save(codes.toSpliced(index, 1).toSpliced(index - 1, 0, code))}
                >
                  <IconArrowUp size={16} />
                </ActionIcon>
              )}
              <CloseButton
                aria-label={t(labels.turnOff(nameOf(code)))}
                onClick={() => save(codes.toSpliced(index, 1))}
              />
            </Group>
          </Group>
        ))}
        <SelectField
          label={labels.addCountry}
          value=""
          choices={countriesByName(language)
            .filter(({ code }) => !codes.includes(code))
            .map(({ code, name }) => [code, name])}
          onChange={(code: string) => save([...codes, code])}
        />
      </Section>
    </>
  );
}
