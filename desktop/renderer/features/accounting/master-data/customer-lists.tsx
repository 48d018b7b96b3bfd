import { customer, type Customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { masterDataFields, masterDataLabels } from '@presshaus/shared/features/accounting/master-data/labels';
import { runningNumber } from '@presshaus/shared/features/accounting/master-data/running-number';
import { customerSheet } from '@presshaus/shared/features/imports/customers/customer-sheet';
import type { Row } from '@presshaus/shared/kernel/entity';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import { foldForSearch } from '@presshaus/shared/kernel/search';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage } from '../../../data/language';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { useList, type ListRules } from '../../../kit/list/use-list';
import { ImportLink } from '../../imports/import-link';
import { paths } from '../../paths';
import { labels } from './labels';
import { byName, MasterList, tabsOf } from './master-list';

const tabs = [
  ...tabsOf('customer'),
  { label: labels.addresses, to: '/accounting/masterdata/address/browse' },
  { label: masterDataFields.contacts, to: '/accounting/masterdata/contact/browse' },
];

export function CustomerList(): ReactNode {
  const given = useRows(runningNumber);
  const numbers = useMemo(() => new Map(given.map(({ data }) => [data.record, data.number])), [given]);
  const alsoSearch = useCallback(
    ({ id, data }: Row<Customer>) => foldForSearch(`${numbers.get(id) ?? ''} ${data.group}`),
    [numbers],
  );
  return (
    <MasterList
      {...{ tabs, alsoSearch }}
      entity={customer}
      kind="customer"
      sheet={customerSheet(useWorkspace().replica.model, useLanguage())}
      actions={<ImportLink of={customer} />}
      columns={[
        { label: masterDataFields.name, width: '2fr', cell: ({ data }) => customer.title(data) },
        { label: masterDataLabels.number, width: '70px', cell: ({ id }) => numbers.get(id) },
        { label: addressLabels.city, width: '1fr', wideOnly: true, cell: ({ data }) => data.address.city },
        { label: masterDataFields.group, width: '1fr', wideOnly: true, cell: ({ data }) => data.group },
      ]}
    />
  );
}

/** An address or a contact of a customer. */
interface Part {
  path: string;
  name: string;
  detail: string;
  owner: string;
}

const partRules = (name: string): ListRules<Part> => ({
  name,
  searchText: (part) => foldForSearch(`${part.name} ${part.detail} ${part.owner}`),
  compare: (a, b) => byName.compare(a.owner, b.owner),
});

interface PartListProps {
  words: [title: Text, empty: Text, name: Text, detail: Text];
  rules: ListRules<Part>;
  partsOf: (data: Customer) => [name: string, detail: string][];
}

function PartList({ words: [title, empty, name, detail], rules, partsOf }: PartListProps): ReactNode {
  const customers = useRows(customer);
  const parts = useMemo(
    () =>
      customers.flatMap(({ id, data }) =>
        (data.archived ? [] : partsOf(data)).map((part, index) => ({
          path: `${paths.customer(id)}#${index}`,
          name: part[0] || '–',
          detail: part[1],
          owner: customer.title(data),
        })),
      ),
    [customers, partsOf],
  );
  return (
    <ListPage
      title={title}
      list={useList(parts, rules)}
      emptyHint={empty}
      pathOf={({ path }) => path}
      tabs={<LinkTabs tabs={tabs} />}
      columns={[
        { label: name, width: '1fr', cell: (part) => part.name },
        { label: detail, width: '1fr', wideOnly: true, cell: (part) => part.detail },
        { label: masterDataLabels.customer, width: '1fr', cell: ({ owner }) => owner },
      ]}
    />
  );
}

const addresses: PartListProps = {
  words: [labels.addresses, labels.noAddresses, addressLabels.address, addressLabels.city],
  rules: partRules('addresses'),
  partsOf: (data) => [data.address, ...data.addresses].map(({ address, zip, city }) => [address, `${zip} ${city}`]),
};

const contacts: PartListProps = {
  words: [masterDataFields.contacts, labels.noContacts, masterDataFields.name, masterDataFields.email],
  rules: partRules('contacts'),
  partsOf: (data) => data.contacts.map(({ name, email }) => [name, email]),
};

export const AddressList = (): ReactNode => <PartList {...addresses} />;
export const ContactList = (): ReactNode => <PartList {...contacts} />;
