import { Group } from '@mantine/core';
import { documentFlag, settleFlag } from '@presshaus/shared/features/accounting/document-flag';
import { contentOf, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { flagLabels } from '@presshaus/shared/features/accounting/labels';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { LocalRow } from '@presshaus/sync/replica/local-view';
import { useCallback, type ReactNode } from 'react';
import { useWhere } from '../../data/hooks';
import { useText } from '../../data/language';
import { CommandButton } from '../../kit/command-button';
import { RecordInbox } from '../../kit/inbox/record-inbox';
import { Hint, Notice, Page } from '../../kit/page';
import { PdfPreview } from '../../kit/pdf/pdf-preview';
import { paths } from '../paths';
import { DownloadPdfButton, makeDocumentPdf } from './document-pdf';
import { InvoiceStateBadge } from './invoice-entries';
import { labels } from './labels';
import { OrderLink } from './order-invoices';

export function IssuedPage({ row }: { row: LocalRow<Issued> }): ReactNode {
  const t = useText();
  const content = contentOf(row.data);
  const flags = useWhere(documentFlag, 'document', row.id).filter(({ data }) => !data.settled);
  const makePdf = useCallback(() => makeDocumentPdf({ issued: [content] }), [content]);

  return (
    <Page
      title={t(labels.invoice(content.number))}
      note={<InvoiceStateBadge state={flags.length > 0 ? 'flagged' : 'issued'} />}
      back={paths.invoices}
      actions={<DownloadPdfButton name={content.number} make={makePdf} />}
      width="narrow"
    >
      {row.unsent && <Notice>{t(labels.notSentYet)}</Notice>}
      {flags.map((flag) => (
        <Notice
          key={flag.id}
          tone="problem"
          action={<CommandButton command={settleFlag} subject={flag} input={{}} size="xs" />}
        >
          {t(flagLabels[flag.data.reason])}
        </Notice>
      ))}
      <RecordInbox id={row.id} />
      <RecordInbox id={content.draft} />
      <Group justify="space-between">
        <Hint>{t(labels.issuedBy(row.created.name, formatInstant(content.issued_at)))}</Hint>
        <OrderLink {...content} />
      </Group>
      <PdfPreview make={makePdf} />
    </Page>
  );
}
