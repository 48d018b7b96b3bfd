import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useRows } from '../../../data/hooks';
import { NotFoundPage } from '../../../kit/page';
import { paths } from '../../paths';

/** Addresses and contacts are edited at their customer. A main address has its customer's id. */
export function ToOwnerOfPart(): ReactNode {
  const { id } = useParams();
  const owner = useRows(customer).find(
    (row) => row.id === id || [...row.data.addresses, ...row.data.contacts].some(({ uuid }) => uuid === id),
  );
  return owner ? <Navigate to={paths.customer(owner.id)} replace /> : <NotFoundPage />;
}
