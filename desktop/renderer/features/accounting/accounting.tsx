import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import {
  IconChartBar,
  IconClipboardCheck,
  IconFileDescription,
  IconFileInvoice,
  IconTemplate,
  IconTruckDelivery,
} from '@tabler/icons-react';
import type { Feature, Screen } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { DocumentBrowser } from './browser/document-browser';
import { DocumentScreen } from './documents/document-screen';
import { typeLabels } from './labels';
import { overviewLabels } from './overview/labels';
import { OpenWorkPage } from './overview/open-work-page';
import { RevenuePage } from './overview/revenue-page';

const icons = {
  offer: IconFileDescription,
  order: IconClipboardCheck,
  delivery: IconTruckDelivery,
  invoice: IconFileInvoice,
  template: IconTemplate,
};

const documentScreens = (Object.keys(icons) as (keyof typeof icons)[]).flatMap((type): Screen[] => [
  {
    path: `accounting/${type}/browse`,
    component: () => <DocumentBrowser type={type} />,
    needs: draft,
    menu: { label: typeLabels[type].list, icon: icons[type] },
  },
  { path: `accounting/${type}/edit/:id?`, component: () => <DocumentScreen type={type} />, needs: draft },
]);

export const accountingFeature: Feature = {
  group: groupLabels.office,
  screens: [
    {
      path: 'accounting',
      component: OpenWorkPage,
      needs: draft,
      menu: { label: overviewLabels.menu, icon: IconChartBar, also: /^\/accounting\/invoice\/overview\/$/ },
    },
    {
      path: 'accounting/invoice/overview',
      component: RevenuePage,
      needs: draft,
      menu: { label: overviewLabels.revenue, icon: IconChartBar },
    },
    { path: 'accounting/invoice/overview/:id', component: () => <DocumentScreen type="invoice" />, needs: draft },
    ...documentScreens,
  ],
  records: [
    { entity: draft, path: paths.invoice },
    { entity: issuedDocument, path: paths.invoice },
  ],
};
