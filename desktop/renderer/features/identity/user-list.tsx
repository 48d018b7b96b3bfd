import { profileLabels, roleLabels, userFields } from '@presshaus/shared/features/identity/labels';
import { user, type User } from '@presshaus/shared/features/identity/user';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { ListPage } from '../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { paths } from '../paths';
import { labels } from './labels';

const rules: ListRules<Row<User>> = {
  name: 'users',
  searchText: (row) => searchTextOfRow(user, row),
  compare: (a, b) => user.title(a.data).localeCompare(user.title(b.data)),
};

export function UserList(): ReactNode {
  const t = useText();
  return (
    <ListPage
      title={labels.users}
      list={useList(useRows(user), rules)}
      emptyHint={labels.noUsers}
      create={{ label: labels.newUser, path: paths.addUser }}
      pathOf={({ id }) => paths.user(id)}
      columns={[
        { label: userFields.name, width: '1fr', cell: ({ data }) => user.title(data) },
        { label: userFields.handle, width: '1fr', wideOnly: true, cell: ({ data }) => data.handle },
        {
          label: userFields.roles,
          width: '110px',
          cell: ({ data }) => data.roles.map((role) => t(roleLabels[role])).join(', '),
        },
        {
          label: userFields.profiles,
          width: '110px',
          cell: ({ data }) => data.profiles.map((each) => t(profileLabels[each])).join(', '),
        },
      ]}
    />
  );
}
