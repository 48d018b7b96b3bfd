import { z } from 'zod';
import { isAdmin, profiles, roles, type Actor } from '../../kernel/actor';
import { defineCommand } from '../../kernel/command';
import { defineEntity, type Row } from '../../kernel/entity';
import { email, shortText } from '../../kernel/fields';
import { identityLabels, profileLabels, roleLabels, userFields } from './labels';

const access = z.object({
  roles: z
    .array(z.enum(roles).exclude(['guest']))
    .min(1)
    .default(['user']),
  profiles: z.array(z.enum(profiles)).default([]),
});

export const userData = z.object({ handle: email, name: shortText.default(''), ...access.shape });
export type User = z.output<typeof userData>;

export const password = z.string().min(10).max(200);

const nameOf = ({ name, handle }: User): string => name || handle;

/** The password hash is no part of it: that stays in the private database. */
export const user = defineEntity({
  type: 'user',
  area: 'identity',
  policy: 'server',
  audience: 'admin',
  schema: userData,
  name: identityLabels.user,
  fields: userFields,
  values: { ...roleLabels, ...profileLabels },
  title: nameOf,
  searchText: ({ name, handle }) => [name, handle],
  indexes: ({ handle }) => ({ handle }),
});

export function actorFor({ id, data }: Pick<Row<User>, 'id' | 'data'>): Actor {
  return { id, name: nameOf(data), roles: data.roles, profiles: data.profiles };
}

export const setAccess = defineCommand({
  name: 'user.set_access',
  label: identityLabels.setAccess,
  subject: user,
  input: access,
  allowed: isAdmin,
});
