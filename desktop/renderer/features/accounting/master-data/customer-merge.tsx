import { Anchor, Button } from '@mantine/core';
import {
  customer,
  lookAlikes,
  mergedCustomer,
  type Customer,
} from '@presshaus/shared/features/accounting/master-data/customer';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found, noPermission } from '@presshaus/shared/kernel/errors';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Confirm } from '../../../kit/dialog';
import type { Editor } from '../../../kit/editor/use-editor';
import { SuggestField } from '../../../kit/fields/suggest-field';
import { findRows } from '../../../kit/list/find-rows';
import { Notice, Section } from '../../../kit/page';
import { paths } from '../../paths';
import { labels } from './labels';

const SHOWN = 3;

const describe = ({ data }: Row<Customer>): string =>
  [customer.title(data), data.address.city].filter(Boolean).join(', ');

function CustomerLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={paths.customer(id)} c="inherit" underline="always">
      {children}
    </Anchor>
  );
}

export function Duplicates({ editor }: { editor: Editor<Customer> }): ReactNode {
  const t = useText();
  const { model } = useWorkspace().replica;
  useRows(customer);
  const { address, email, archived, merged_into } = editor.value;
  const survivor = useRow(customer, merged_into);
  const [other, setOther] = useState<Row<Customer>>();
  if (survivor) return <CustomerLink id={survivor.id}>{t(labels.mergedInto(describe(survivor)))}</CustomerLink>;

  const mergeButton = (row: Row<Customer>): ReactNode => (
    <Button size="xs" variant="default" disabled={!editor.row} onClick={() => setOther(row)}>
      {t(labels.mergeHere)}
    </Button>
  );
  return (
    <>
      {(archived ? [] : lookAlikes(model, address, email, editor.id)).slice(0, SHOWN).map((row) => (
        <Notice key={row.id} tone="warning" action={mergeButton(row)}>
          <CustomerLink id={row.id}>{t(labels.lookAlike(describe(row)))}</CustomerLink>
        </Notice>
      ))}
      {other && <MergeDialog editor={editor} other={other} onClose={() => setOther(undefined)} />}
    </>
  );
}

/** For a duplicate that no warning finds. */
export function MergeAnother({ editor }: { editor: Editor<Customer> }): ReactNode {
  const { replica } = useWorkspace();
  const [typed, setTyped] = useState('');
  const [other, setOther] = useState<Row<Customer>>();
  return (
    <Section>
      <SuggestField
        label={labels.findDuplicate}
        value={typed}
        onChange={setTyped}
        suggest={(query) =>
          findRows(replica, customer, query, 7).flatMap((row) =>
            row.id === editor.id ? [] : { id: row.id, label: describe(row) },
          )
        }
        onPick={(id) => {
          setTyped('');
          setOther(replica.view.row(customer, id));
        }}
      />
      {other && <MergeDialog editor={editor} other={other} onClose={() => setOther(undefined)} />}
    </Section>
  );
}

function MergeDialog({
  editor,
  other,
  onClose,
}: {
  editor: Editor<Customer>;
  other: Row<Customer>;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const merge = async (): Promise<void> => {
    if (!mayWrite(replica.actor, 'update', customer, other)) throw noPermission();
    await editor.flush();
    const { data } = found(replica.view.row(customer, editor.id));
    // The copy comes first, so that an interruption leaves two whole customers and never half of one.
    await saveRecord(replica, customer, editor.id, data, mergedCustomer(data, other));
    await saveRecord(replica, customer, other.id, other.data, {
      ...other.data,
      archived: true,
      merged_into: editor.id,
    });
  };
  return (
    <Confirm action={t(labels.mergeHere)} onConfirm={merge} onClose={onClose}>
      {t(labels.mergeWarning(describe(other), customer.title(editor.value)))}
    </Confirm>
  );
}
