import { Anchor, Button, Group, SimpleGrid } from '@mantine/core';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { customer, lookAlikes, type Customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { address, addressName, type Address } from '@presshaus/shared/kernel/address';
import type { Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import { sameJson } from '@presshaus/shared/kernel/json';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { IconSearch } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { AddressFields } from '../../../kit/fields/address-fields';
import { SelectField, TextField } from '../../../kit/fields/basic-fields';
import { SuggestField, type Suggestion } from '../../../kit/fields/suggest-field';
import { findRows } from '../../../kit/list/find-rows';
import { attempt } from '../../../kit/notify';
import { Notice, Section } from '../../../kit/page';
import { paths } from '../../paths';
import { editorLabels as labels } from './labels';

const ADD = 'add';
const SUGGESTED = 6;

function addressedTo(body: DocumentBody, { id, data }: Row<Customer>): DocumentBody {
  const [contact] = data.contacts;
  return {
    ...body,
    customer: id,
    address: data.address,
    contact: { name: contact?.name ?? '', email: contact?.email || data.email },
    language: data.language,
    terms: body.terms && (data.terms ?? body.terms),
  };
}

function asCustomer({ address, contact, language }: DocumentBody): object {
  return { address, language, email: contact.email, contacts: contact.name ? [{ uuid: 'first', ...contact }] : [] };
}

export function RecipientSection({ editor }: { editor: Editor<DocumentBody> }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const { field, value, change } = editor;
  const linked = useRow(customer, value.customer);
  const [typed, setTyped] = useState('');
  /** A customer who was added here takes over what is then typed here. */
  const added = useRef<string>(undefined);
  const isFixed = value.type === 'correction';
  const [twin] = value.customer || isFixed ? [] : lookAlikes(replica.model, value.address, value.contact.email);

  const suggest = (query: string): Suggestion[] => [
    ...findRows(replica, customer, query, SUGGESTED).map(({ id, data }) => ({
      id,
      label: customer.title(data),
      detail: data.address.city,
    })),
    { id: ADD, label: t(labels.addCustomer(query.trim())) },
  ];
  const add = async (body: DocumentBody): Promise<void> => {
    const id = (added.current = newId());
    change((current) => ({ ...current, address: body.address, contact: body.contact, customer: id }));
    await saveRecord(replica, customer, id, null, asCustomer(body));
  };
  const pick = (id: string): void => {
    const row = replica.view.row(customer, id);
    const company = typed.trim().slice(0, 200);
    setTyped('');
    if (row) change((body) => addressedTo(body, row));
    else
      attempt(() =>
        add({ ...value, address: address.parse({ type: 'company', company }), contact: { name: '', email: '' } }),
      );
  };
  const updateAdded = (): void => {
    const next = linked && linked.id === added.current && { ...linked.data, ...asCustomer(value) };
    if (next && customer.schema.safeParse(next).success)
      attempt(() => saveRecord(replica, customer, linked.id, linked.data, next));
  };

  const link = linked && (
    <Group gap="xs">
      <Anchor component={Link} to={paths.customer(linked.id)}>
        {t(labels.openCustomer(customer.title(linked.data)))}
      </Anchor>
      {!isFixed && (
        <Button variant="subtle" color="gray" size="compact-xs" onClick={() => field('customer').onChange(null)}>
          {t(labels.unlink)}
        </Button>
      )}
    </Group>
  );
  const saveButton = addressName(value.address) !== '' && !isFixed && (
    <Button variant="subtle" size="compact-xs" onClick={() => attempt(() => add(value))}>
      {t(labels.saveAsCustomer)}
    </Button>
  );

  return (
    <div onBlur={updateAdded}>
      <Section title={t(documentFields.address)} actions={link ?? saveButton}>
        {!isFixed && (
          <SuggestField
            label={labels.findCustomer}
            placeholder={labels.findCustomer}
            hideLabel
            icon={<IconSearch size={16} />}
            autoFocus={!editor.row}
            value={typed}
            onChange={setTyped}
            suggest={suggest}
            onPick={pick}
            picksFirst
          />
        )}
        {twin && (
          <Notice
            action={
              <Button size="xs" variant="default" onClick={() => pick(twin.id)}>
                {t(labels.useCustomer)}
              </Button>
            }
          >
            {t(labels.lookAlike(customer.title(twin.data)))}
          </Notice>
        )}
        {linked && !isFixed && <CustomerChoices editor={editor} data={linked.data} />}
        <fieldset className="bare-fieldset" disabled={isFixed}>
          <AddressFields {...field('address')} problemAt={(key) => editor.problemAt(`address.${key}`)} />
        </fieldset>
        <SimpleGrid cols={2} spacing="xs">
          <TextField {...field('contact.name')} />
          <TextField {...field('contact.email')} />
        </SimpleGrid>
      </Section>
    </div>
  );
}

/** Shown only where the customer has more than one. */
function CustomerChoices({
  editor: { field, value },
  data,
}: {
  editor: Editor<DocumentBody>;
  data: Customer;
}): ReactNode {
  if (data.addresses.length === 0 && data.contacts.length < 2) return null;
  const further = data.addresses.map((each): [Address, string] => [
    address.parse(each),
    each.title || `${each.address}, ${each.city}`,
  ]);
  const addresses = [[data.address, labels.mainAddress] as const, ...further];
  const contacts = data.contacts.map(({ name, email }) => [{ name, email: email || data.email }, name] as const);
  return (
    <SimpleGrid cols={2} spacing="xs">
      <SelectField
        label={labels.otherAddress}
        choices={addresses}
        value={addresses.find(([each]) => sameJson(each, value.address))?.[0] ?? value.address}
        onChange={field('address').onChange}
      />
      {contacts.length > 0 && (
        <SelectField
          label={labels.otherContact}
          choices={contacts}
          value={contacts.find(([each]) => each.name === value.contact.name)?.[0] ?? value.contact}
          onChange={field('contact').onChange}
        />
      )}
    </SimpleGrid>
  );
}
