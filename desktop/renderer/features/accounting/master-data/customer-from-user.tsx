import { Button } from '@mantine/core';
import { customer, customerFromUser } from '@presshaus/shared/features/accounting/master-data/customer';
import type { User } from '@presshaus/shared/features/identity/user';
import type { Row } from '@presshaus/shared/kernel/entity';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { attempt } from '../../../kit/notify';
import { paths } from '../../paths';
import { labels } from './labels';

/** Opens the user's customer, and makes it first if there is none. */
export function CustomerFromUserButton({ account }: { account: Row<User> }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { replica } = useWorkspace();
  const open = async (): Promise<void> => {
    const { id, data } = customerFromUser(account);
    if (!replica.view.row(customer, id)) await saveRecord(replica, customer, id, null, data);
    await navigate(paths.customer(id));
  };
  return (
    <Button variant="default" onClick={() => attempt(open)}>
      {t(labels.customerFromUser)}
    </Button>
  );
}
