import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { IconFileInvoice } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { InvoiceList } from './invoice-list';
import { InvoiceScreen } from './invoice-screen';
import { labels } from './labels';

export const accountingFeature: Feature = {
  group: groupLabels.office,
  screens: [
    {
      path: 'accounting/invoice/browse',
      component: InvoiceList,
      needs: draft,
      menu: { label: labels.invoices, icon: IconFileInvoice },
    },
    { path: 'accounting/invoice/edit/:id?', component: InvoiceScreen, needs: draft },
  ],
  records: [
    { entity: draft, path: paths.invoice },
    { entity: issuedDocument, path: paths.invoice },
  ],
};
