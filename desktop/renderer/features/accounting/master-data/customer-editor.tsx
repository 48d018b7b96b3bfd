import { Stack } from '@mantine/core';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import {
  aliasesOf,
  customer,
  furtherAddress,
  type Customer,
} from '@presshaus/shared/features/accounting/master-data/customer';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import { foldForSearch, matcherFor } from '@presshaus/shared/kernel/search';
import type { ReactNode } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { useEditor } from '../../../kit/editor/use-editor';
import { AddressFields } from '../../../kit/fields/address-fields';
import { SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { SuggestField, type Suggestion } from '../../../kit/fields/suggest-field';
import { latestFirst } from '../../../kit/list/use-list';
import { Hint, Section } from '../../../kit/page';
import { CustomerAccount } from '../../books/customer-account';
import { ReminderHistory } from '../../books/reminders/reminder-history';
import { useConfig } from '../../settings/use-config';
import { draftEntry, issuedEntry } from '../document-entries';
import { DocumentLink } from '../documents/related-documents';
import { TermsFields } from '../documents/terms-fields';
import { EinvoiceFields } from '../einvoice/einvoice-fields';
import { useFamily } from '../use-family';
import { useOpenDrafts } from '../use-open-drafts';
import { VatIdNotice } from '../vat-ids/vat-id-notice';
import { Duplicates, MergeAnother } from './customer-merge';
import { labels } from './labels';
import { MasterPage, NumberBadge } from './master-page';
import { blankParty, PartySections } from './party-sections';

const DOCUMENTS_SHOWN = 20;

const blank = (): Customer => ({ ...customer.schema.parse({ address: { company: '-' } }), ...blankParty() });

export function CustomerEditor({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const editor = useEditor(customer, { id, blank });
  const { field, problemAt, row } = editor;
  const customers = useRows(customer);
  const groups = (typed: string): Suggestion[] =>
    [...new Set(customers.map(({ data }) => data.group))]
      .filter((group) => group !== typed && matcherFor(typed)(foldForSearch(group)))
      .map((group) => ({ id: group, label: group }));

  return (
    <MasterPage
      editor={editor}
      kind="customer"
      note={row && <NumberBadge id={editor.id} />}
      below={
        row && (
          <>
            <CustomerAccount id={editor.id} />
            <CustomerDocuments id={editor.id} />
          </>
        )
      }
    >
      <Duplicates editor={editor} />
      <PartySections editor={editor}>
        <VatIdNotice typed={editor.value.address.uid} />
        <SuggestField {...field('group')} suggest={groups} onPick={field('group').onChange} />
        <TermsFields {...field('terms')} label={labels.ownTerms} problemAt={problemAt} />
        <SwitchField {...field('no_reminders')} />
      </PartySections>
      <EinvoiceFields editor={editor} />
      <Section title={t(masterDataFields.addresses)}>
        <RowsField
          {...field('addresses')}
          problemAt={(path) => problemAt(`addresses.${path}`)}
          addLabel={labels.addAddress}
          blank={() => ({ ...furtherAddress.parse({}), company: editor.value.address.company })}
        >
          {(further) => (
            <Stack gap="xs" pb="md">
              <TextField {...further.field('title', masterDataFields.title)} autoFocus={further.isNew} />
              <AddressFields value={further.entry} onChange={further.set} problemAt={further.problemAt} />
            </Stack>
          )}
        </RowsField>
      </Section>
      {row && !row.data.archived && <MergeAnother editor={editor} />}
    </MasterPage>
  );
}

function CustomerDocuments({ id }: { id: string }): ReactNode {
  const t = useText();
  const { model, view } = useWorkspace().replica;
  const [family, { regime }] = [useFamily(), useConfig().shop.vat];
  const ids = aliasesOf(model, id);
  const drafts = useOpenDrafts().filter(({ data }) => ids.includes(data.customer ?? ''));
  const issued = ids.flatMap((each) => view.where(issuedDocument, 'customer', each));
  const entries = [
    ...drafts.map((row) => draftEntry(family, regime, row)),
    ...issued.map((row) => issuedEntry(family, row)),
  ];
  return (
    <>
      <Section title={t(labels.documents)}>
        {entries.length === 0 && <Hint>{t(labels.noDocuments)}</Hint>}
        {entries
          .sort((a, b) => latestFirst(a.rank, b.rank))
          .slice(0, DOCUMENTS_SHOWN)
          .map((entry) => (
            <DocumentLink key={entry.id} entry={entry} />
          ))}
      </Section>
      <ReminderHistory where={(letter) => ids.includes(letter.customer ?? '')} />
    </>
  );
}
