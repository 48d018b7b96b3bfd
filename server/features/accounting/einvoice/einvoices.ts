import { draft } from '@presshaus/shared/features/accounting/draft';
import { einvoiceLabels } from '@presshaus/shared/features/accounting/einvoice/labels';
import { einvoiceFormat } from '@presshaus/shared/features/accounting/einvoice/preferences';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { z } from 'zod';
import type { Platform } from '../../../platform/platform';
import { readerOf } from '../../requests';
import { findIssued } from '../issue';
import { makeEinvoice } from './document-files';

export const query = z.object({ format: z.string().toLowerCase().pipe(einvoiceFormat).default('cii') });

export function installEinvoices(platform: Platform): void {
  const { routes, records } = platform;
  routes.api.get('/v0/invoice/:id/einvoice', async (request, response) => {
    readerOf(request, issuedDocument);
    const { format } = validate(query, request.query);
    const issued = findIssued(platform, request.params.id);
    if (!issued && records.model.get(draft, request.params.id)) throw conflict(einvoiceLabels.onlyInvoices);
    const { data } = found(await records.get(issuedDocument, found(issued).id));
    const { name, type, content } = await makeEinvoice(platform, contentOf(data), format);
    response.attachment(name).type(type).send(Buffer.from(content));
  });
}
