import { user } from '@presshaus/shared/features/identity/user';
import { IconUsers } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { labels } from './labels';
import { AddUserPage, UserScreen } from './user-pages';
import { UserList } from './user-list';

export const identityFeature: Feature = {
  group: groupLabels.administration,
  screens: [
    { path: 'users/browse', component: UserList, needs: user, menu: { label: labels.users, icon: IconUsers } },
    { path: 'users/add', component: AddUserPage, needs: user },
    { path: 'users/edit/:id', component: UserScreen, needs: user },
  ],
  records: [{ entity: user, path: paths.user }],
};
