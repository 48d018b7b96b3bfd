import { SimpleGrid } from '@mantine/core';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { exemptionLabels, vatTypeLabels } from '@presshaus/shared/features/accounting/labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { Section } from '../../../kit/page';
import { VatIdNotice } from '../vat-ids/vat-id-notice';
import { editorLabels, languageLabels } from './labels';
import { TermsFields } from './terms-fields';

const vatTypes = choicesOf(vatTypeLabels);
const exemptions = [[null, editorLabels.noExemption] as const, ...choicesOf(exemptionLabels)];
const languages = choicesOf(languageLabels);

export function DetailsSection({ editor: { field, value, problemAt } }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  const { type } = value;
  const isBill = type === 'invoice' && value.deposit_percent === null;
  const isCorrection = type === 'correction';

  return (
    <Section title={t(editorLabels.details)}>
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
        {type !== 'template' && (
          <>
            <DayField {...field('date')} placeholder={editorLabels.dayOfIssuing} />
            {isBill && <DayField {...field('delivery_from')} />}
            <DayField
              {...field('delivery_date')}
              placeholder={isBill || type === 'delivery' ? editorLabels.dayOfIssuing : undefined}
            />
            <TextField {...field('reference')} />
          </>
        )}
        {/* Lines that were taken over keep their prices, so what those prices mean cannot change. */}
        {value.parents.length === 0 && <SelectField {...field('vat_type')} choices={vatTypes} />}
        {!isCorrection && <SelectField {...field('exemption')} choices={exemptions} />}
        <SelectField {...field('language')} choices={languages} />
      </SimpleGrid>
      {!isCorrection && value.exemption === 'eu_supply' && <VatIdNotice typed={value.address.uid} />}
      {isBill && value.parents.length > 0 && <SwitchField {...field('is_final')} />}
      {!isCorrection && type !== 'delivery' && (
        <TermsFields {...field('terms')} label={editorLabels.hasTerms} problemAt={problemAt} />
      )}
    </Section>
  );
}

export function TextsSection({ editor: { field, value, row } }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  return (
    <Section title={t(editorLabels.texts)}>
      <TextField {...field('subject')} autoFocus={value.type === 'template' && !row} />
      <LongTextField {...field('intro')} />
      <LongTextField {...field('note')} />
    </Section>
  );
}
