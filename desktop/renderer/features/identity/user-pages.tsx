import { Button, Group } from '@mantine/core';
import { profileLabels, roleLabels, userFields } from '@presshaus/shared/features/identity/labels';
import { setAccess, user, type User } from '@presshaus/shared/features/identity/user';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError, type Problem } from '@presshaus/shared/kernel/errors';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useIsOnline, useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { askServer } from '../../data/server';
import { CommandButton } from '../../kit/command-button';
import { ChecklistField, choicesOf, SelectField, TextField } from '../../kit/fields/basic-fields';
import type { FieldProps } from '../../kit/fields/field-props';
import { RecordInbox } from '../../kit/inbox/record-inbox';
import { attempt } from '../../kit/notify';
import { Hint, Notice, NotFoundPage, Page, Section } from '../../kit/page';
import { CustomerFromUserButton } from '../accounting/master-data/customer-from-user';
import { paths } from '../paths';
import { labels } from './labels';

type Access = Pick<User, 'roles' | 'profiles'>;

const roleChoices = (['member', 'admin', 'user'] as const).map((role) => [role, roleLabels[role]] as const);

function AccessFields({ value, onChange }: Pick<FieldProps<Access>, 'value' | 'onChange'>): ReactNode {
  const [role = 'user'] = value.roles;
  return (
    <>
      <SelectField
        label={userFields.roles}
        value={role}
        choices={roleChoices}
        onChange={(next) => onChange({ roles: [next], profiles: [] })}
      />
      {role === 'member' && (
        <ChecklistField
          label={userFields.profiles}
          hint={labels.profilesHint}
          value={value.profiles}
          choices={choicesOf(profileLabels)}
          onChange={(profiles) => onChange({ ...value, profiles })}
        />
      )}
    </>
  );
}

export function UserScreen(): ReactNode {
  const row = useRow(user, useParams().id);
  return row ? <UserPage key={row.id + row.updated.at} row={row} /> : <NotFoundPage />;
}

function UserPage({ row }: { row: Row<User> }): ReactNode {
  const [access, setChosen] = useState<Access>(row.data);
  return (
    <Page
      title={user.title(row.data)}
      actions={<CustomerFromUserButton account={row} />}
      back={paths.users}
      width="narrow"
    >
      <RecordInbox id={row.id} />
      <Section>
        <Hint>{row.data.handle}</Hint>
        <AccessFields value={access} onChange={setChosen} />
        <Group justify="end">
          <CommandButton command={setAccess} subject={row} input={access} variant="filled" />
        </Group>
      </Section>
    </Page>
  );
}

export function AddUserPage(): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const isOnline = useIsOnline();
  const [account, setAccount] = useState({ name: '', handle: '', password: '' });
  const [access, setChosen] = useState<Access>({ roles: ['member'], profiles: ['office'] });
  const [problems, setProblems] = useState<readonly Problem[]>([]);

  const field = (key: keyof typeof account): FieldProps<string> => ({
    label: userFields[key],
    value: account[key],
    onChange: (value) => setAccount({ ...account, [key]: value }),
    problem: problems.find((problem) => problem.field === key)?.text,
  });
  const add = async (): Promise<void> => {
    try {
      await askServer('POST', '/api/v0/auth/', { ...account, ...access });
      await navigate(paths.users);
    } catch (error) {
      if (!(error instanceof AppError) || error.problems.length === 0) throw error;
      setProblems(error.problems);
    }
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    attempt(add);
  };

  return (
    <Page title={t(labels.newUser)} back={paths.users} width="narrow">
      {!isOnline && <Notice>{t(labels.needsServer)}</Notice>}
      <form onSubmit={submit} noValidate>
        <Section>
          <TextField {...field('name')} autoFocus />
          <TextField {...field('handle')} type="email" required />
          <TextField {...field('password')} type="password" required />
          <AccessFields value={access} onChange={setChosen} />
          <Button type="submit" ml="auto" disabled={!isOnline}>
            {t(labels.newUser)}
          </Button>
        </Section>
      </form>
    </Page>
  );
}
