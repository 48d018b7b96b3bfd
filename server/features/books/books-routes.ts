import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { BOOKS_SETTINGS_ID, booksSettingsOf, closePeriod } from '@presshaus/shared/features/books/books-settings';
import { firstOpenDay } from '@presshaus/shared/features/books/closed-period';
import { bmdFile } from '@presshaus/shared/features/books/exports/bmd';
import { datevFiles } from '@presshaus/shared/features/books/exports/datev';
import { entriesOf } from '@presshaus/shared/features/books/exports/entries';
import { booksLabels } from '@presshaus/shared/features/books/labels';
import { ageing } from '@presshaus/shared/features/books/ledger/ageing';
import { Ledger } from '@presshaus/shared/features/books/ledger/ledger';
import { postingsOf } from '@presshaus/shared/features/books/ledger/postings';
import { statementOf } from '@presshaus/shared/features/books/ledger/statement';
import { mayReadBooks } from '@presshaus/shared/features/books/may-read-books';
import { litresSold } from '@presshaus/shared/features/books/month/litres-sold';
import { openVouchers } from '@presshaus/shared/features/books/month/open-vouchers';
import {
  ecSalesRows,
  periodReport,
  reported,
  vatRows,
  type PeriodReport,
} from '@presshaus/shared/features/books/month/period-report';
import { documentsIn, formatPeriod } from '@presshaus/shared/features/books/month/report-tables';
import { payment, reversalId, reversalOf } from '@presshaus/shared/features/books/payment';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { addDays, dayOf } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { day } from '@presshaus/shared/kernel/fields';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { firstOfMonth, type Period } from '@presshaus/shared/kernel/spans';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { actorOf, languageOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { audit } from '../identity/audit';
import { periodIn } from '../period-request';
import { packageOf, zipped, type PackedFile } from './accountant-package';
import { unsyncedDevices } from './closing';
import { orderSharesOf } from './order-shares';

const untilQuery = z.object({ until: day.optional() });

const readers: RequestHandler = (request, _response, next) => {
  requireThat(actorOf(request), mayReadBooks(actorOf(request)));
  next();
};

export function booksRoutes(platform: Platform): Router {
  const { records, commands, collections, clock } = platform;
  const { model } = records;
  const today = (): string => dayOf(clock());
  const untilIn = (request: Request): string => validate(untilQuery, request.query).until ?? today();
  const lastMonth = (): Period => ({ first: firstOfMonth(today(), -1), last: addDays(firstOfMonth(today()), -1) });
  const reportIn = (request: Request): PeriodReport =>
    periodReport(model, postingsOf(model), periodIn(request.query, lastMonth()));

  /** One file as it is, and several as a ZIP. */
  const exporting =
    (name: string, filesOf: (report: PeriodReport, request: Request) => PackedFile[]) =>
    async (request: Request, response: Response): Promise<void> => {
      const report = reportIn(request);
      const files = filesOf(report, request);
      await audit(platform, actorOf(request), 'export', booksLabels.exported(name, formatPeriod(report.period)));
      const [only] = files;
      if (only && files.length === 1) {
        response
          .attachment(only.name)
          .type('text/csv; charset=windows-1252')
          .send(Buffer.from(await only.read()));
        return;
      }
      response.attachment(`${name}_${report.period.first}_${report.period.last}.zip`);
      await pipeline(Readable.from(zipped(files)), response);
    };

  return Router()
    .get('/v1/books/open-items', readers, (request, response) => {
      const until = untilIn(request);
      const items = new Ledger(model, until).openItems();
      response.json({ items, ageing: ageing(items, until) });
    })
    .get('/v1/books/statement/:id', readers, (request, response) => {
      const { id } = found(model.get(customer, String(request.params.id)));
      const period = periodIn(request.query, { first: `${today().slice(0, 4)}-01-01`, last: today() });
      response.json(statementOf(model, postingsOf(model), id, period));
    })
    .get('/v1/books/report', readers, (request, response) => {
      const report = reportIn(request);
      response.json({
        ...{ ...report, vat: vatRows(report.postings), ec_sales: ecSalesRows(report.postings) },
        ...{
          wines: litresSold(model, documentsIn(reported(report))),
          vouchers: openVouchers(model, report.period.last),
        },
      });
    })
    .get(
      '/v1/books/bmd',
      readers,
      exporting('BMD', (report) => {
        const bytes = bmdFile(entriesOf(model, reported(report)));
        return [{ name: `BMD_${report.period.first}_${report.period.last}.csv`, read: () => bytes }];
      }),
    )
    .get(
      '/v1/books/datev',
      readers,
      exporting('DATEV', (report) =>
        datevFiles(entriesOf(model, reported(report)), booksSettingsOf(model), clock()).map(({ name, bytes }) => ({
          name,
          read: () => bytes,
        })),
      ),
    )
    .get(
      '/v1/books/package',
      readers,
      exporting('Presshaus', (report, request) => packageOf(platform, report, languageOf(request))),
    )
    .get('/v1/books/unsynced', readers, (request, response) => {
      response.json({ devices: unsyncedDevices(platform, untilIn(request)) });
    })
    .post('/v1/books/close', async (request, response) => {
      await commands.run(closePeriod, { actor: actorOf(request), subjectId: BOOKS_SETTINGS_ID, input: request.body });
      response.json({});
    })
    .post('/v0/payment/:id/reverse', async (request, response) => {
      const actor = actorOf(request);
      requireThat(actor, mayWrite(actor, 'create', payment));
      const row = found(model.get(payment, request.params.id));
      const reversal =
        model.get(payment, reversalId(row.id)) ??
        (await records
          .as(actor)
          .create(payment, reversalOf(row, firstOpenDay(model, row.data.day)), reversalId(row.id)));
      await orderSharesOf(platform).settled();
      response.json(collections.present(payment, reversal));
    });
}
