import { Anchor, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../../data/language';
import { LongTextField, TextField } from '../../../kit/fields/basic-fields';
import { Hint, Section } from '../../../kit/page';
import { PdfPreview } from '../../../kit/pdf/pdf-preview';
import { paths } from '../../paths';
import { ConfigPage } from './config-page';
import { labels } from './labels';
import { LogoField } from './logo-field';
import { useSamplePdf } from './use-sample-pdf';

export function PdfSettings(): ReactNode {
  const t = useText();
  const sample = useSamplePdf('invoice', useLanguage());
  return (
    <ConfigPage>
      {({ field }) => (
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Stack>
            <Section title={t(labels.logo)}>
              <LogoField {...field('accounting.pdf.logo')} />
            </Section>
            <Section title={t(labels.look)}>
              <TextField {...field('accounting.pdf.color')} type="color" label={labels.color} hint={labels.colorHint} />
              <LongTextField
                {...field('accounting.pdf.footer')}
                rows={3}
                label={labels.footer}
                hint={labels.footerHint}
              />
            </Section>
            <Hint>
              {t(labels.issuedStay)}{' '}
              <Anchor component={Link} to={paths.business} inherit underline="always">
                {t(labels.toBusiness)}
              </Anchor>
            </Hint>
          </Stack>
          <PdfPreview make={sample} />
        </SimpleGrid>
      )}
    </ConfigPage>
  );
}
