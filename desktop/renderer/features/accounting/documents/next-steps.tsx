import { Button, Group } from '@mantine/core';
import { convert, redraftOf } from '@presshaus/shared/features/accounting/conversion';
import {
  changeDocumentState,
  documentTransitions,
  type DocumentState,
} from '@presshaus/shared/features/accounting/document-event';
import { requireStateChange } from '@presshaus/shared/features/accounting/document-state-change';
import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { conversions, type DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { contentOf, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { attempt } from '../../../kit/notify';
import { Section } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { typeLabels } from '../labels';
import { useFamily } from '../use-family';
import { ConvertDialog, DepositDialog } from './convert-dialogs';
import { documentLabels as labels, stateChangeLabels } from './labels';
import { useNewDraft } from './use-new-draft';

/** What an issued document, or a shop order, can still become. */
export function NextSteps({ id, issued }: { id: string; issued?: Row<Issued> }): ReactNode {
  const t = useText();
  const family = useFamily();
  const [dialog, setDialog] = useState<DocumentType | 'deposit'>();
  const member = family.member(id);
  if (!member || member.type === 'correction' || (!issued && member.state !== 'active')) return null;

  const isOver = member.state !== 'active' || (member.type === 'offer' && statusOf(family, id) === 'complete');
  const targets = isOver
    ? []
    : conversions[member.type].filter((to) => member.lines.some((line) => family.open(id, line, to) !== 0));
  const takesDeposit = issued && member.type === 'order' && targets.includes('invoice');
  if (!issued && targets.length === 0) return null;
  const close = (): void => setDialog(undefined);
  // A shop order usually goes straight to its invoice.
  const usual = issued ? targets.find((to) => to !== 'correction') : 'invoice';

  return (
    <Section title={t(labels.nextSteps)}>
      <Group gap="xs">
        {targets.map((to) => (
          <Button
            key={to}
            variant={to === usual ? 'filled' : 'default'}
            autoFocus={issued && to === targets[0]}
            onClick={() => setDialog(to)}
          >
            {t(typeLabels[to].convert)}
          </Button>
        ))}
        {takesDeposit && (
          <Button variant="default" onClick={() => setDialog('deposit')}>
            {t(labels.createDeposit)}
          </Button>
        )}
        {issued &&
          (member.type === 'invoice' ? (
            <CancelOrRestore invoice={issued} />
          ) : (
            <StateButtons row={issued} state={member.state} />
          ))}
      </Group>
      {dialog === 'deposit' && <DepositDialog order={id} onClose={close} />}
      {dialog && dialog !== 'deposit' && <ConvertDialog source={id} to={dialog} onClose={close} />}
    </Section>
  );
}

/** An invoice is never changed. Cancelling drafts its full correction; restoring drafts it anew. */
function CancelOrRestore({ invoice }: { invoice: Row<Issued> }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const open = useNewDraft();
  const isCancelled = useFamily().isVoid(invoice.id);
  const run = async (): Promise<void> =>
    open(isCancelled ? redraftOf(contentOf(invoice.data)) : await convert(replica, [invoice.id], 'correction'));
  return (
    <Button variant="default" onClick={() => attempt(run)}>
      {t(isCancelled ? labels.restoreInvoice : labels.cancelInvoice)}
    </Button>
  );
}

function StateButtons({ row, state }: { row: Row<Issued>; state: DocumentState }): ReactNode {
  const t = useText();
  const family = useFamily();
  const { allowed, waiting, send } = useCommand(changeDocumentState, row);
  const isComplete = statusOf(family, row.id) === 'complete';
  const move = async (to: DocumentState): Promise<void> => {
    requireStateChange(family, row.id, to);
    await send({ state: to });
  };
  return documentTransitions[state]
    .filter((to) => allowed && !(to === 'closed' && isComplete))
    .map((to) => (
      <Button key={to} variant="default" disabled={waiting} onClick={() => attempt(() => move(to))}>
        {t(stateChangeLabels[to])}
      </Button>
    ));
}
