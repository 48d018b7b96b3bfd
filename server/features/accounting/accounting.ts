import { documentFlag, settleFlag } from '@presshaus/shared/features/accounting/document-flag';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { Platform } from '../../platform/platform';
import { handleDocumentStates } from './document-states';
import { finishOpenIssues } from './finish-issue';
import { invoiceRoutes } from './invoice-routes';
import { handleIssuing } from './issue';
import { openDocuments } from './open-documents';
import { definePdfJob } from './stored-pdf';
import { handleVatIdChecks } from './vat-ids/vat-id-checks';

const MINUTE_MS = 60_000;

export function installAccounting(platform: Platform): void {
  handleIssuing(platform);
  handleDocumentStates(platform);
  handleFlags(platform);
  handleVatIdChecks(platform);
  definePdfJob(platform);
  const { model } = platform.records;
  model.log.findCurrentWith(issuedDocument.type, () => openDocuments(model));
  platform.openSteps.push(() => finishOpenIssues(platform));
  platform.jobs.every(MINUTE_MS, 'open issues', () => finishOpenIssues(platform));
  platform.routes.api.use(invoiceRoutes(platform));
}

function handleFlags({ commands, records }: Platform): void {
  commands.handle(settleFlag, {
    isDone: (id) => records.model.get(documentFlag, id)?.data.settled ?? false,
    run: ({ actor, subject }) =>
      records.step(actor).update(documentFlag, subject.id, (flag) => ({ ...flag, settled: true })),
  });
}
