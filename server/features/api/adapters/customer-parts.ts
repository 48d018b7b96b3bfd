import { customer, survivorOf } from '@presshaus/shared/features/accounting/master-data/customer';
import { apiLabels } from '@presshaus/shared/features/api/labels';
import type { DataOf } from '@presshaus/shared/kernel/entity';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import { recordId } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { foldForSearch, matcherFor } from '@presshaus/shared/kernel/search';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../../platform/http/collections';
import type { Platform } from '../../../platform/platform';
import { oneRecord, readerOf } from '../../requests';
import { searchRequest } from './collection-calls';
import { inputOf } from './requests';

/** Addresses and contacts are lines of a customer, and look like collections to the outside. */
export const CUSTOMER_PARTS = { address: 'addresses', contact: 'contacts' } as const;
type ListName = (typeof CUSTOMER_PARTS)[keyof typeof CUSTOMER_PARTS];

export const partQuery = searchRequest.extend({ customer: recordId.optional() });
const newPart = z.object({ customer: recordId });

interface Part {
  _id: string;
  customer: string;
}

/** A customer's main address has the customer's own id. */
function partsOf({ id, data }: { id: string; data: DataOf<typeof customer> }, list: ListName): Part[] {
  const lines = [...(list === 'addresses' ? [{ ...data.address, uuid: id }] : []), ...data[list]];
  return lines.map(({ uuid, ...fields }) => ({ _id: uuid, ...fields, customer: id }));
}

function wordsOf({ _id, customer: _customer, ...fields }: Part): string {
  return foldForSearch(Object.values(fields).join(' '));
}

export function installCustomerParts({ routes, records }: Platform): void {
  for (const [name, list] of Object.entries(CUSTOMER_PARTS)) {
    // A merge copies addresses with their ids, so only the customer that stands for both may answer for them.
    const all = (): Part[] =>
      records.model
        .all(customer)
        .flatMap((row) => (survivorOf(records.model, row.id) === row.id ? partsOf(row, list) : []));

    const search: RequestHandler = (request, response) => {
      readerOf(request, customer);
      const { page, limit, fuzzy, search: words = fuzzy, customer: owner } = inputOf(partQuery, request);
      const matches = matcherFor(words);
      const hits = all().filter((part) => (!owner || part.customer === owner) && matches(wordsOf(part)));
      response.json({ items: hits.slice(page * limit, (page + 1) * limit), numItems: hits.length });
    };

    const partIn = (request: Request): Part => {
      readerOf(request, customer);
      const { _id } = validate(oneRecord, { _id: request.params.id ?? fieldsOf(request)._id });
      const { customer: owner } = inputOf(newPart.partial(), request);
      const hits = all().filter((part) => part._id === _id && (!owner || part.customer === owner));
      // A program may give the lines of a customer ids of its own, which are unique only there.
      if (hits.length > 1) throw conflict(apiLabels.partOfSeveral);
      return found(hits[0]);
    };

    const change = async (
      request: Request,
      { _id, customer: owner }: Part,
      next: (data: DataOf<typeof customer>) => object,
    ): Promise<Part | undefined> => {
      const writer = records.as(readerOf(request, customer));
      const row = await writer.update(customer, owner, (data) => ({ ...data, ...next(data) }));
      return partsOf(row, list).find((part) => part._id === _id);
    };

    const path = `/v1/invoice/masterdata/${name}`;
    routes.adapters
      .post(`/v1/invoice/search/${name}`, search)
      .get(path, search)
      .get(`${path}/:id`, (request, response) => void response.json(partIn(request)))
      .post(path, async (request, response) => {
        readerOf(request, customer);
        const part = { _id: newId(), ...validate(newPart, fieldsOf(request)) };
        found(records.model.get(customer, part.customer));
        const line = { ...fieldsOf(request), uuid: part._id };
        response.status(201).json(await change(request, part, (data) => ({ [list]: [...data[list], line] })));
      })
      .put([path, `${path}/:id`], async (request, response) => {
        const [part, fields] = [partIn(request), fieldsOf(request)];
        const edit = (line: { uuid: string }): object =>
          line.uuid === part._id ? { ...line, ...fields, uuid: line.uuid } : line;
        const changed = await change(request, part, (data) =>
          part._id === part.customer ? { address: { ...data.address, ...fields } } : { [list]: data[list].map(edit) },
        );
        response.json(found(changed));
      })
      .delete([path, `${path}/:id`], async (request, response) => {
        const part = partIn(request);
        if (part._id === part.customer) throw conflict(apiLabels.mainAddressStays);
        await change(request, part, (data) => ({ [list]: data[list].filter(({ uuid }) => uuid !== part._id) }));
        response.json({ _id: part._id, deleted: true });
      });
  }
}
