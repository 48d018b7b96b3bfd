import { convert, depositFor } from '@presshaus/shared/features/accounting/conversion';
import { changeDocumentState, type DocumentState } from '@presshaus/shared/features/accounting/document-event';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { SERVER } from '@presshaus/shared/kernel/actor';
import type { Day } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { findIssued } from '../features/accounting/issue';
import type { Platform } from '../platform/platform';
import { issueDraft, tradeDocument } from './invoices';
import { daysAgo, demoId, type Step } from './step';

type Body = () => object | Promise<object>;

/** Trade business from offer to correction, with an order in every status. Documents go by names of their own. */
export function documentSteps(platform: Platform, today: Day): Step[] {
  const { records, commands } = platform;
  const draftId = (name: string): string => demoId('document', name);
  const issued = (name: string): NonNullable<ReturnType<typeof findIssued>> =>
    found(findIssued(platform, draftId(name)));
  const at = (age: number): string => daysAgo(today, age, '10:40');

  const keep = async (name: string, body: Body): Promise<void> => {
    if (!records.model.versionOf(draftId(name))) await records.step().create(draft, await body(), draftId(name));
  };
  const issue = (age: number, name: string, body: Body): Step => ({
    at: at(age),
    run: () => keep(name, body).then(() => issueDraft(platform, draftId(name))),
  });
  const move = (age: number, name: string, state: DocumentState): Step => ({
    at: at(age),
    run: () => commands.run(changeDocumentState, { actor: SERVER, subjectId: issued(name).id, input: { state } }),
  });
  const fresh =
    (type: DocumentType, variant: number, subject: string, fields = {}): Body =>
    () => ({ ...tradeDocument(today, variant), type, subject, note: '', ...fields });
  /** With an amount, it takes that much of the first line alone. */
  const from =
    (names: string[], to: DocumentType, amount?: number): Body =>
    () => {
      const sources = names.map(issued);
      const parts = amount === undefined ? undefined : [{ uuid: found(sources[0]?.data.lines[0]).uuid, amount }];
      const ids = sources.map(({ id }) => id);
      return convert(records, ids, to, parts);
    };
  const intro = 'Vielen Dank für Ihre Anfrage. Gerne bieten wir Ihnen an:';

  return [
    issue(96, 'list offer', fresh('offer', 0, 'Weinkarte für die Saison', { intro, discount_percent: 3 })),
    issue(90, 'list order', from(['list offer'], 'order')),
    issue(85, 'list delivery 1', from(['list order'], 'delivery', 36)),
    issue(71, 'list delivery 2', from(['list order'], 'delivery')),
    issue(68, 'list invoice', from(['list delivery 1', 'list delivery 2'], 'invoice')),
    issue(61, 'list correction', from(['list invoice'], 'correction', 6)),

    issue(55, 'lost offer', fresh('offer', 4, 'Firmenfeier', { intro })),
    move(30, 'lost offer', 'closed'),
    issue(48, 'dropped order', fresh('order', 3, 'Gartenfest')),
    move(44, 'dropped order', 'cancelled'),

    issue(26, 'wedding order', fresh('order', 2, 'Hochzeit im Seesaal')),
    issue(25, 'wedding deposit', () => depositFor(records, issued('wedding order').id, 30)),
    issue(14, 'shelf order', fresh('order', 1, 'Regalweine auf Abruf')),
    issue(9, 'shelf delivery', from(['shelf order'], 'delivery', 24)),
    issue(3, 'tasting offer', fresh('offer', 5, 'Weinbegleitung zum Degustationsmenü', { intro })),
    {
      at: at(120),
      run: () => keep('template', fresh('template', 0, 'Startpaket Gastronomie', { address: {}, customer: null })),
    },
  ];
}
