import { SimpleGrid } from '@mantine/core';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import { contact, party, type Party } from '@presshaus/shared/features/accounting/master-data/party';
import { address } from '@presshaus/shared/kernel/address';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { AddressFields } from '../../../kit/fields/address-fields';
import { choicesOf, LongTextField, SelectField, TextField } from '../../../kit/fields/basic-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Section } from '../../../kit/page';
import { languageLabels } from '../documents/labels';
import { labels } from './labels';

export const blankParty = (): Party => ({ ...party.parse({ address: { company: '-' } }), address: address.parse({}) });

type PartyEditor = Pick<Editor<Party>, 'field' | 'problemAt'> & { row: unknown };

export function PartySections({
  editor: { field, problemAt, row },
  children,
}: {
  editor: PartyEditor;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <>
      <Section>
        <AddressFields {...field('address')} problemAt={(key) => problemAt(`address.${key}`)} autoFocus={!row} />
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
          <TextField {...field('email')} />
          <TextField {...field('address.phone')} />
          <SelectField {...field('language')} choices={choicesOf(languageLabels)} />
        </SimpleGrid>
        {children}
        <LongTextField {...field('note')} />
      </Section>
      <Section title={t(masterDataFields.contacts)}>
        <RowsField
          {...field('contacts')}
          problemAt={(path) => problemAt(`contacts.${path}`)}
          addLabel={labels.addContact}
          oneLine
          blank={() => contact.parse({})}
        >
          {(entry) => (
            <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
              <TextField {...entry.field('name', masterDataFields.name)} autoFocus={entry.isNew} />
              <TextField {...entry.field('email', masterDataFields.email)} />
              <TextField {...entry.field('phone', addressLabels.phone)} />
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
    </>
  );
}
