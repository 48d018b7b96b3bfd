import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { convert as convertDocuments } from '@presshaus/shared/features/accounting/conversion';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { draftPdf } from '@presshaus/shared/features/accounting/pdf/document-pdf';
import { Family } from '@presshaus/shared/features/accounting/family';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { lineUuid, quantity, recordId } from '@presshaus/shared/kernel/fields';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import { renderPdf } from '../../platform/pdf';
import type { Platform } from '../../platform/platform';
import { currentConfig } from '../settings/settings';
import { findIssued, refuseIfIssued } from './issue';
import { storedPdf } from './stored-pdf';

const oneDocument = z.object({ _id: recordId });

const conversion = oneDocument.extend({
  to: z.enum(['invoice']),
  items: z
    .array(z.object({ uuid: lineUuid.unwrap(), amount: quantity.min(0) }))
    .max(2000)
    .optional(),
});

/** Drafts and issued documents are one collection to the outside, and a draft's id leads on to what it became. */
export function invoiceRoutes(platform: Platform): Router {
  const { collections } = platform;
  collections.presentWith(draft, ({ data }) => ({ ...data, number: null, totals: documentTotals(data) }));
  collections.presentWith(issuedDocument, ({ data }) => ({ ...contentOf(data), hash: data.hash }));

  // The collection alone would answer 404 for a draft that is gone because it was issued.
  const unlessIssued: RequestHandler<{ id: string }> = (request, _response, next) => {
    refuseIfIssued(platform, request.params.id);
    next();
  };

  return Router()
    .use(['/v0/invoice', '/v1/invoice'], officeOnly)
    .post('/v0/invoice/issue', issue(platform))
    .post('/v0/invoice/print', print(platform))
    .post('/v1/invoice/convert', convert(platform))
    .put('/v0/invoice/:id', unlessIssued)
    .delete('/v0/invoice/:id', unlessIssued)
    .use('/v0/invoice', collections.router(draft, issuedDocument));
}

/** The right to read. The right to write is checked where the write happens. */
const officeOnly: RequestHandler = (request, _response, next) => {
  const actor = actorOf(request);
  requireThat(actor, mayReadAll(actor, issuedDocument));
  next();
};

function issue(platform: Platform): RequestHandler {
  const { commands, collections } = platform;
  return async (request, response) => {
    const actor = actorOf(request);
    const { _id } = validate(oneDocument, fieldsOf(request));
    await commands.run(issueDocument, { actor, subjectId: _id, input: {} });
    const { id } = found(findIssued(platform, _id));
    response.json(collections.present(issuedDocument, await collections.readable(actor, issuedDocument, id)));
  };
}

function print(platform: Platform): RequestHandler {
  const { collections, clock } = platform;
  return async (request, response) => {
    const { _id } = validate(oneDocument, fieldsOf(request));
    const issued = findIssued(platform, _id);
    if (issued) {
      const pdf = await storedPdf(platform, issued.id);
      response.attachment(`${issued.data.number}.pdf`).send(pdf);
    } else {
      const { data } = await collections.readable(actorOf(request), draft, _id);
      const pdf = await renderPdf(
        draftPdf(
          data,
          settle(new Family(platform.records.model), data, 'standard'),
          currentConfig(platform),
          dayOf(clock()),
        ),
      );
      response.attachment(`${accountingLabels.draft[data.language]}.pdf`).send(pdf);
    }
  };
}

function convert({ records, collections }: Platform): RequestHandler {
  return async (request, response) => {
    const actor = actorOf(request);
    const { _id, items } = validate(conversion, fieldsOf(request));
    const body = await convertDocuments(records, [_id], 'invoice', items);
    response.status(201).json(collections.present(draft, await records.as(actor).create(draft, body)));
  };
}
