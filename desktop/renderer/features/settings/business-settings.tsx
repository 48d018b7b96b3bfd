import { SimpleGrid } from '@mantine/core';
import { config, CONFIG_ID, DEFAULT_CONFIG } from '@presshaus/shared/features/settings/config';
import type { ReactNode } from 'react';
import { useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { SettingsPage } from '../../kit/editor/editor-page';
import { useEditor } from '../../kit/editor/use-editor';
import { CountryField } from '../../kit/fields/address-fields';
import { SwitchField, TextField } from '../../kit/fields/basic-fields';
import { NotFoundPage, Section } from '../../kit/page';
import { labels } from './labels';

export function BusinessSettings(): ReactNode {
  return useRow(config, CONFIG_ID) ? <BusinessEditor /> : <NotFoundPage />;
}

function BusinessEditor(): ReactNode {
  const t = useText();
  const editor = useEditor(config, { id: CONFIG_ID, blank: () => DEFAULT_CONFIG });
  const { field } = editor;
  return (
    <SettingsPage editor={editor} title={t(labels.business)}>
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
    </SettingsPage>
  );
}
