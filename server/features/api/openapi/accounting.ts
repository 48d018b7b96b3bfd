import { sendDocument } from '@presshaus/shared/features/accounting/mail/mail-template';
import { closePeriod } from '@presshaus/shared/features/books/books-settings';
import { day, instant } from '@presshaus/shared/kernel/fields';
import { z } from 'zod';
import { listQuery } from '../../../platform/http/collections';
import { conversion, deposit } from '../../accounting/conversion-routes';
import { query as einvoiceQuery } from '../../accounting/einvoice/einvoices';
import { cancellation } from '../../accounting/invoice-routes';
import { periodFields } from '../../period-request';
import { calendarQuery } from '../../production/calendar-routes';
import { oneRecord } from '../../requests';
import { MASTER_DATA } from '../adapters/collection-table';
import { documentQuery, yearQuery } from '../adapters/invoice-calls';
import { calls, integers, listOf, named, nothing, PDF, period, texts, ZIP, type Call, type Scope } from './call';

const [document, draft] = [named('invoice'), named('document_draft')];
const ranking = z.array(z.object({ ...texts('key', 'name'), net: z.int(), amount: z.number() }));
const owed = z.object(integers('count', 'open')).optional();

const plans = z.array(
  z.object({
    ...texts('_id', 'title'),
    start: instant,
    end: instant,
    resources: z.array(z.string()),
    done: z.boolean(),
  }),
);
const resource = z.object(texts('_id', 'title'));
const calendar = (name: string, does: string, answer: z.ZodRawShape): Call[] =>
  calls(`GET|POST invoice/${name}`, does, 'production:read', {
    input: calendarQuery,
    answer: z.object({ start: day, end: day, ...answer }),
  });
const feed = z.object({ path: z.string().nullable() });

const BOOKS: Scope[] = ['books:read', 'accounting:read', 'sales:read'];
const until = z.object({ until: day.optional() });
const openItems = z.array(
  z.object({
    ...{
      ...texts('id', 'number', 'name'),
      kind: z.enum(['invoice', 'opening', 'order', 'credit']),
      customer: z.string().nullable(),
    },
    ...{
      date: day,
      due: day,
      ...integers('total', 'open'),
      skonto: z.object({ until: day, amount: z.int() }).nullable(),
    },
  }),
);
const postings = z.array(z.object({ ...texts('kind', 'source', 'number', 'name'), day, gross: z.int() }));
const entries = z.array(z.object({ day, ...texts('kind', 'number'), ...integers('amount', 'balance') }));
const rows = z.array(z.object({}));

export const accountingCalls: Call[] = [
  calls('POST invoice/issue', 'Issue a draft; the same document when repeated', 'accounting:update', {
    input: oneRecord,
    answer: named('issued_document'),
  }),
  calls('POST invoice/print', 'A document or draft', 'accounting:read', { input: oneRecord, answer: PDF }),
  calls('GET invoice/:id/einvoice', 'An issued invoice as an e-invoice', 'accounting:read', {
    input: einvoiceQuery,
    answer: 'application/*',
  }),
  calls('POST invoice/sendMail', 'Queue a mail with an issued document', 'accounting:update', {
    input: z.intersection(oneRecord, sendDocument.input),
    answer: named('mail'),
    status: 201,
  }),
  calls(
    'POST /api/v1/invoice/convert',
    'Draft what is open of a document; of a shop order, it also takes `sales:read`',
    'accounting:create',
    { input: conversion, answer: draft, status: 201 },
  ),
  calls('POST invoice/createInstallmentReceipt', 'Draft a deposit invoice', 'accounting:create', {
    input: deposit,
    answer: draft,
    status: 201,
  }),
  calls(
    'POST /api/v1/invoice/cancelOrRestore',
    'Cancel or restore a document; without `action` it toggles',
    'accounting:update',
    { input: cancellation, answer: document },
  ),
  calls('POST invoice/createFromUserData', 'The customer for a user', 'admin', {
    input: oneRecord,
    answer: named('customer'),
  }),
  calls('GET|POST invoice/getData', 'Documents by type, status and customer', 'accounting:read', {
    input: documentQuery,
    answer: listOf(document),
  }),
  calls(
    'GET|POST invoice/getDashboardData',
    'What is open; `unpaid` and `overdue` take the right to read the books',
    'accounting:read',
    {
      answer: z.object({
        drafts: z.int(),
        open: z.object(integers('offer', 'order', 'delivery')),
        unpaid: owed,
        overdue: owed,
      }),
    },
  ),
  calls(
    'GET|POST /api/v1/invoice/calcDashboard',
    'A year’s net revenue by month, customer and item',
    'accounting:read',
    {
      input: yearQuery,
      answer: z.object({ year: z.int(), months: z.array(z.int()).length(12), customers: ranking, items: ranking }),
    },
  ),
  calls(
    'GET|POST invoice/getUniqueCustomerId',
    'The number that the next customer gets; it is not reserved',
    'accounting:read',
    { answer: z.object(texts('number')) },
  ),
  calls('GET|POST /api/v1/pageData/invoice/masterdata', 'Page data: all master data', 'accounting:read', {
    input: listQuery,
    answer: z.object(Object.fromEntries(MASTER_DATA.map((name) => [name, listOf(named(name))]))),
  }),

  calendar('getCalendarRange', 'The jobs of some days', { plans }),
  calendar('getCalendarData', 'The same, with the resources', {
    plans,
    resources: z.array(resource),
    divisions: z.array(z.string()),
  }),
  calendar('ordersByResource', 'The jobs of each resource', {
    items: z.array(z.object({ resource: resource.nullable(), plans })),
  }),
  calls('GET|POST invoice/printProductionPlan', 'The plan for the wall', 'production:read', {
    input: calendarQuery,
    answer: PDF,
  }),
  calls(
    'GET|POST|DELETE /api/v1/resource/:id/feed',
    'Read, renew or end a resource’s calendar address',
    'production:update',
    { answer: feed },
  ),
  calls('GET /api/v1/resource/:id/feed/:secret.ics', 'A resource’s calendar', 'anyone', { answer: 'text/calendar' }),

  calls('GET /api/v1/books/open-items', 'What is open at the end of a day', BOOKS, {
    input: until,
    answer: z.object({ items: openItems, ageing: z.record(z.string(), z.int()) }),
  }),
  calls('GET /api/v1/books/statement/:id', 'A customer’s statement', BOOKS, {
    input: periodFields,
    answer: z.object({ period, ...integers('opening', 'closing'), entries, open: openItems }),
  }),
  calls('GET /api/v1/books/report', 'A period’s postings and VAT, by default last month’s', BOOKS, {
    input: periodFields,
    answer: z.object({ period, postings, addenda: postings, late: postings, vat: rows, ec_sales: rows }),
  }),
  calls('GET /api/v1/books/bmd', 'A period’s file for BMD', BOOKS, { input: periodFields, answer: 'text/csv' }),
  calls('GET /api/v1/books/datev', 'A period’s file for DATEV, or several as a ZIP', BOOKS, {
    input: periodFields,
    answer: '*/*',
  }),
  calls('GET /api/v1/books/package', 'All of a period for the accountant', BOOKS, { input: periodFields, answer: ZIP }),
  calls('GET /api/v1/books/unsynced', 'Devices that may still hold invoices of a period', BOOKS, {
    input: until,
    answer: z.object({ devices: z.array(z.object({ ...texts('series', 'name'), last_sync: instant.nullable() })) }),
  }),
  calls('POST /api/v1/books/close', 'Close the books up to a day', 'books:update', {
    input: closePeriod.input,
    answer: nothing,
  }),
  calls(
    'POST payment/:id/reverse',
    'Reverse a payment; the same reversal when repeated',
    ['books:create', 'books:update'],
    { answer: named('payment') },
  ),
].flat();
