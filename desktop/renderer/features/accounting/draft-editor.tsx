import { SimpleGrid } from '@mantine/core';
import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { documentBody, draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { issueProblems } from '@presshaus/shared/features/accounting/issuing';
import { documentFields, exemptionLabels, vatTypeLabels } from '@presshaus/shared/features/accounting/labels';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { waitingCommands } from '@presshaus/sync/replica/outbox';
import { useCallback, useState, type ReactNode } from 'react';
import { useReplica } from '../../data/hooks';
import { useText } from '../../data/language';
import { EditorPage } from '../../kit/editor/editor-page';
import { useEditor } from '../../kit/editor/use-editor';
import { AddressFields } from '../../kit/fields/address-fields';
import { choicesOf, LongTextField, SelectField, TextField } from '../../kit/fields/basic-fields';
import { DayField } from '../../kit/fields/date-fields';
import { MoneyField } from '../../kit/fields/number-fields';
import { Totals } from '../../kit/money';
import { Section } from '../../kit/page';
import { PdfPreview } from '../../kit/pdf/pdf-preview';
import { paths } from '../paths';
import { useConfig } from '../settings/use-config';
import { DownloadPdfButton, makeDocumentPdf } from './document-pdf';
import { InvoiceStateBadge } from './invoice-entries';
import { IssueButton } from './issue-button';
import { labels, languageLabels } from './labels';
import { LineEditor } from './line-editor';
import { OrderLink } from './order-invoices';

const EMPTY = documentBody.parse({});

export function DraftEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const settings = useConfig();
  // What issuing needs is marked only once someone tries it; until then, a draft may be as empty as it likes.
  const [isChecking, setChecking] = useState(false);
  const isWaiting = useReplica((replica) => waitingCommands(replica, id ?? '').includes(issueDocument.name));
  const editor = useEditor(draft, {
    id,
    blank: () => EMPTY,
    frozen: isWaiting,
    problems: isChecking ? problemsOf : undefined,
  });
  const { field, value, base } = editor;
  const makePdf = useCallback(
    () => makeDocumentPdf({ draft: [base ?? EMPTY, settings, dayOf(systemClock())] }),
    [base, settings],
  );

  return (
    <EditorPage
      editor={editor}
      title={t(labels.draftInvoice)}
      note={<InvoiceStateBadge state="draft" />}
      back={paths.invoices}
      pathOf={paths.invoice}
      width="full"
      aside={<PdfPreview make={makePdf} />}
      actions={
        <>
          <DownloadPdfButton name={t(labels.draftInvoice)} make={makePdf} />
          <IssueButton editor={editor} onCheck={() => setChecking(true)} />
        </>
      }
    >
      <Section title={t(documentFields.address)} actions={<OrderLink {...value} />}>
        <AddressFields {...field('address')} problemAt={(key) => editor.problemAt(`address.${key}`)} autoFocus={!id} />
      </Section>
      <Section title={t(documentFields.items)}>
        <LineEditor editor={editor} />
        {isPriceable(value) && <Totals {...documentTotals(value)} />}
      </Section>
      <Section title={t(labels.details)}>
        <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
          <DayField {...field('date')} placeholder={labels.dayOfIssuing} />
          <DayField {...field('delivery_date')} placeholder={labels.dayOfIssuing} />
          <TextField {...field('reference')} />
          <MoneyField {...field('shipping')} whenEmpty={0} live />
          <SelectField {...field('vat_type')} choices={choicesOf(vatTypeLabels)} />
          <SelectField {...field('exemption')} choices={[[null, labels.noExemption], ...choicesOf(exemptionLabels)]} />
          <SelectField {...field('language')} choices={choicesOf(languageLabels)} />
        </SimpleGrid>
        <LongTextField {...field('note')} />
      </Section>
    </EditorPage>
  );
}

/** While it is being typed, a number can be out of any range that can be computed with. */
function isPriceable({ items, shipping }: DocumentBody): boolean {
  const numbers = [shipping, ...items.flatMap(({ price, amount, vat_rate }) => [price, amount, vat_rate])];
  return numbers.every((number) => Math.abs(number) < 1e12) && items.every(({ vat_rate }) => vat_rate >= 0);
}

const problemsOf = (value: DocumentBody): ReturnType<typeof issueProblems> =>
  isPriceable(value) ? issueProblems(value) : [];
