import { Button } from '@mantine/core';
import { convert, depositFor } from '@presshaus/shared/features/accounting/conversion';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { textOf } from '@presshaus/shared/kernel/errors';
import { percent as percentSchema } from '@presshaus/shared/kernel/fields';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { validate } from '@presshaus/shared/kernel/validation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { NumberField } from '../../../kit/fields/number-fields';
import { Hint, Notice } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { typeLabels } from '../labels';
import { useFamily } from '../use-family';
import { documentLabels as labels } from './labels';
import { useNewDraft } from './use-new-draft';

const MAX_LISTED = 200;
const USUAL_DEPOSIT = 30;

interface DraftDialogProps {
  action: Text;
  make: () => Promise<DocumentBody>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks what a new draft needs, and opens it. Enter goes ahead. */
function DraftDialog({ action, make, onClose, children }: DraftDialogProps): ReactNode {
  const t = useText();
  const open = useNewDraft();
  const [{ busy, failure }, setAttempt] = useState<{ busy: boolean; failure?: Text }>({ busy: false });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setAttempt({ busy: true });
    make()
      .then(open)
      .catch((error: unknown) => setAttempt({ busy: false, failure: textOf(error) }));
  };
  return (
    <Dialog title={t(action)} size="lg" onClose={onClose}>
      <form onSubmit={submit} style={{ display: 'contents' }}>
        {children}
        {failure && <Notice tone="problem">{t(failure)}</Notice>}
        <DialogButtons>
          <Button type="submit" disabled={busy}>
            {t(action)}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}

export function ConvertDialog({
  source,
  to,
  onClose,
}: {
  source: string;
  to: DocumentType;
  onClose: () => void;
}): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const family = useFamily();
  const [changed, setChanged] = useState<Record<string, number>>({});
  const issued = replica.view.row(issuedDocument, source);
  const titled = (issued ? contentOf(issued.data) : replica.view.row(shopOrder, source)?.data)?.items ?? [];
  const lines = titled.flatMap(({ uuid, title }) => {
    const facts = family.line({ document: source, line: uuid });
    const open = facts ? family.open(source, facts, to) : 0;
    return open === 0 ? [] : { uuid, title, open, amount: changed[uuid] ?? open };
  });

  return (
    <DraftDialog action={typeLabels[to].convert} make={() => convert(replica, [source], to, lines)} onClose={onClose}>
      <Hint>{t(lines.length > MAX_LISTED ? labels.takesAllOpen : labels.takeHint)}</Hint>
      {lines.length <= MAX_LISTED && (
        <SmallTable
          items={lines}
          keyOf={({ uuid }) => uuid}
          columns={[
            { label: documentFields.title, cell: ({ title }) => title },
            { label: labels.open, align: 'end', cell: ({ open }) => formatNumber(open, language) },
            {
              label: labels.take,
              align: 'end',
              cell: ({ uuid, title, amount }) => (
                <div style={{ width: 96, marginLeft: 'auto', whiteSpace: 'normal' }}>
                  <NumberField
                    label={labels.takeOf(title)}
                    hideLabel
                    autoFocus={uuid === lines[0]?.uuid}
                    value={amount}
                    onChange={(next) => setChanged({ ...changed, [uuid]: next })}
                    places={3}
                    whenEmpty={0}
                    live
                  />
                </div>
              ),
            },
          ]}
        />
      )}
    </DraftDialog>
  );
}

export function DepositDialog({ order, onClose }: { order: string; onClose: () => void }): ReactNode {
  const { replica } = useWorkspace();
  const [percent, setPercent] = useState(USUAL_DEPOSIT);
  const make = async (): Promise<DocumentBody> =>
    depositFor(replica, order, validate(percentSchema.positive(), percent));
  return (
    <DraftDialog action={labels.createDeposit} make={make} onClose={onClose}>
      <NumberField label={labels.depositPercent} value={percent} onChange={setPercent} places={2} autoFocus live />
    </DraftDialog>
  );
}
