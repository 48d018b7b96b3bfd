import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { stateOf } from '@presshaus/shared/features/accounting/document-event';
import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument, type Settlement } from '@presshaus/shared/features/accounting/issued-document';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { oneRecord, readerOf } from '../requests';
import { currentConfig } from '../settings/settings';
import { cancelOrRestore } from './cancel-or-restore';
import { conversionRoutes } from './conversion-routes';
import { findIssued, refuseIfIssued, sourceId } from './issue';
import { renderWithLogo } from './render-with-logo';
import { storedPdf } from './stored-pdf';

/** A program that may repeat its request names the action, so that the repeat does not undo it. */
export const cancellation = oneRecord.extend({ action: z.enum(['cancel', 'restore']).optional() });

/** Drafts and issued documents are one collection to the outside, and a draft's id leads on to what it became. */
export function invoiceRoutes(platform: Platform): Router {
  const { collections, records } = platform;
  collections.presentWith(draft, ({ data }) => ({ ...data, number: null, ...settlementOf(platform, data) }));
  collections.presentWith(issuedDocument, ({ id, data }) => ({
    ...contentOf(data),
    hash: data.hash,
    state: stateOf(records.model, id),
    status: statusOf(new Family(records.model), id),
  }));

  // The collection alone would answer 404 for a draft that is gone because it was issued.
  const unlessIssued: RequestHandler<{ id: string }> = (request, _response, next) => {
    refuseIfIssued(platform, request.params.id);
    next();
  };

  return Router()
    .use(['/v0/invoice', '/v1/invoice'], officeOnly)
    .use(conversionRoutes(platform))
    .post('/v0/invoice/issue', issue(platform))
    .post('/v0/invoice/print', print(platform))
    .post('/v1/invoice/cancelOrRestore', cancel(platform))
    .put('/v0/invoice/:id', unlessIssued)
    .delete('/v0/invoice/:id', unlessIssued)
    .use('/v0/invoice', collections.router(draft, issuedDocument));
}

function settlementOf(platform: Platform, body: DocumentBody): Settlement {
  return settle(new Family(platform.records.model), body, currentConfig(platform).shop.vat.regime);
}

/** The right to read. The right to write is checked where the write happens. */
const officeOnly: RequestHandler = (request, _response, next) => {
  readerOf(request, issuedDocument);
  next();
};

async function presented({ collections, records }: Platform, actor: Actor, id: string): Promise<object> {
  const entity: AnyEntity = records.model.get(draft, id) ? draft : issuedDocument;
  return collections.present(entity, await collections.readable(actor, entity, id));
}

function issue(platform: Platform): RequestHandler {
  return async (request, response) => {
    const actor = actorOf(request);
    const { _id } = validate(oneRecord, fieldsOf(request));
    await platform.commands.run(issueDocument, { actor, subjectId: _id, input: {} });
    response.json(await presented(platform, actor, found(findIssued(platform, _id)).id));
  };
}

function cancel(platform: Platform): RequestHandler {
  return async (request, response) => {
    const actor = actorOf(request);
    const { _id, action } = validate(cancellation, fieldsOf(request));
    const result = await cancelOrRestore(platform, actor, sourceId(platform, _id), action);
    response.json(await presented(platform, actor, result));
  };
}

function print(platform: Platform): RequestHandler {
  const { collections, clock } = platform;
  return async (request, response) => {
    const { _id } = validate(oneRecord, fieldsOf(request));
    const issued = findIssued(platform, _id);
    if (issued) {
      const pdf = await storedPdf(platform, issued.id);
      response.attachment(`${issued.data.number.replaceAll('/', '-')}.pdf`).send(pdf);
    } else {
      const { data } = await collections.readable(actorOf(request), draft, _id);
      const settings = currentConfig(platform);
      const pdf = await renderWithLogo(platform, settings.accounting.pdf, (logo) => [
        'draftPdf',
        data,
        settlementOf(platform, data),
        settings,
        dayOf(clock()),
        logo,
      ]);
      response.attachment(`${accountingLabels.draft[data.language]}.pdf`).send(pdf);
    }
  };
}
