import { vatTypeLabels } from '@presshaus/shared/features/accounting/labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { choicesOf, LongTextField, SelectField, SwitchField } from '../../../kit/fields/basic-fields';
import { Section } from '../../../kit/page';
import { ConfigScreen } from './config-screen';
import { labels, tabLabels } from './labels';

export function SystemSettings(): ReactNode {
  const t = useText();
  return (
    <ConfigScreen title={tabLabels.system}>
      {({ field }) => (
        <>
          <Section title={t(labels.prices)}>
            <SelectField {...field('shop.vat.vat_type')} choices={choicesOf(vatTypeLabels)} hint={labels.vatTypeHint} />
          </Section>
          <Section title={t(labels.checkout)}>
            <SwitchField {...field('shop.checkout.age_check')} hint={labels.ageHint} />
            <LongTextField {...field('shop.checkout.information')} hint={labels.informationHint} />
            <LongTextField {...field('shop.checkout.information_en')} />
          </Section>
        </>
      )}
    </ConfigScreen>
  );
}
