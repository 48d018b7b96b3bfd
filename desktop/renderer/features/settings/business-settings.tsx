import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { CountryField } from '../../kit/fields/address-fields';
import { SwitchField, TextField } from '../../kit/fields/basic-fields';
import { Section } from '../../kit/page';
import { labels } from './labels';
import { ConfigScreen } from './shop/config-screen';
import { tabLabels } from './shop/labels';

export function BusinessSettings(): ReactNode {
  const t = useText();
  return (
    <ConfigScreen title={tabLabels.general}>
      {({ field }) => (
        <>
          <Section title={t(labels.seller)}>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <TextField {...field('shop.info.title')} />
              <TextField {...field('shop.info.uid')} />
              <TextField {...field('shop.info.address')} />
              <CountryField {...field('shop.info.country')} />
              <TextField {...field('shop.info.zip')} />
              <TextField {...field('shop.info.city')} />
              <TextField {...field('shop.info.email')} type="email" />
              <TextField {...field('shop.info.phone')} />
            </SimpleGrid>
          </Section>
          <Section title={t(labels.bank)}>
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <TextField {...field('shop.info.iban')} />
              <TextField {...field('shop.info.bic')} />
            </SimpleGrid>
          </Section>
          <Section title={t(labels.shop)}>
            <SwitchField {...field('shop.enabled')} label={labels.shopOpen} />
            <SwitchField {...field('shop.paymentsources.advancepayment.enabled')} label={labels.prepayment} />
          </Section>
        </>
      )}
    </ConfigScreen>
  );
}
