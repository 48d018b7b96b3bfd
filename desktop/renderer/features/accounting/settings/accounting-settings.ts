import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { config } from '@presshaus/shared/features/settings/config';
import type { Text } from '@presshaus/shared/kernel/labels';
import { IconFileSettings } from '@tabler/icons-react';
import type { Feature, Screen } from '../../../kit/feature';
import { groupLabels } from '../../labels';
import { GlobalSettings } from './global-settings';
import { labels } from './labels';
import { PdfSettings } from './pdf-settings';
import { SystemPage } from './system-page';
import { TestPage } from './test-page';
import { UiSettings } from './ui-settings';

const tab = (label: Text): Screen['menu'] => ({ label, icon: IconFileSettings });

export const accountingSettingsFeature: Feature = {
  group: groupLabels.administration,
  screens: [
    {
      path: 'accounting/settings/global',
      component: GlobalSettings,
      needs: config,
      menu: { label: labels.menu, icon: IconFileSettings, also: /^\/accounting\/(settings\/(pdf|ui|system)|test)\// },
    },
    { path: 'accounting/settings/pdf', component: PdfSettings, needs: config, menu: tab(labels.pdf) },
    { path: 'accounting/settings/ui', component: UiSettings, needs: draft },
    { path: 'accounting/settings/system', component: SystemPage, needs: issuedDocument, menu: tab(labels.chains) },
    { path: 'accounting/test', component: TestPage, needs: config, menu: tab(labels.test) },
  ],
};
