import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { address } from '../../../kernel/address';
import { formatDay, type Day } from '../../../kernel/dates';
import { formatMoney } from '../../../kernel/money';
import type { Config } from '../../settings/config';
import { documentLine } from '../document-line';
import { letterPdf } from '../pdf/letter';
import { lineTable } from '../pdf/line-table';
import { mm, paragraphs } from '../pdf/sheet';
import { masterDataFields, vendorOrderLabels as labels } from './labels';
import type { Party } from './party';
import { vendorOrderTotal, type VendorOrder } from './vendor';

export interface VendorOrderSheet {
  order: VendorOrder;
  vendor: Party | undefined;
  number: string | undefined;
  settings: Config;
  today: Day;
}

export function vendorOrderPdf(
  { order, vendor, number, settings, today }: VendorOrderSheet,
  logo?: string,
): TDocumentDefinitions {
  const language = vendor?.language ?? 'de';
  const date = order.ordered ?? today;
  const total = vendorOrderTotal(order);
  const stationery = {
    language,
    seller: settings.shop.info,
    letterhead: settings.accounting.pdf,
    logo,
    demo: settings.demo,
  };
  const items = order.items.map((line) => documentLine.parse({ ...line, vat_rate: 0 }));

  return letterPdf(
    {
      ...stationery,
      address: vendor?.address ?? address.parse({}),
      attention: vendor?.contacts[0]?.name ?? '',
      title: [labels.heading[language], number].filter(Boolean).join(' '),
      subtitles: [order.title],
      facts: [
        [labels.date[language], formatDay(date)],
        [masterDataFields.delivery_date[language], order.delivery_date && formatDay(order.delivery_date)],
      ],
      isDraft: false,
      created: new Date(date),
    },
    [
      lineTable({ ...stationery, items }, total > 0 ? 'prices' : 'quantities'),
      {
        text: total > 0 ? labels.netTotal(formatMoney(total, language))[language] : '',
        bold: true,
        alignment: 'right',
        marginTop: mm(3),
      },
      ...paragraphs(order.note),
    ],
  );
}
