import type { Feature } from '../kit/feature';
import { accountingFeature } from './accounting/accounting';
import { accountingSettingsFeature } from './accounting/settings/accounting-settings';
import { documentMailFeature } from './accounting/mail/mail';
import { masterDataFeature } from './accounting/master-data/master-data';
import { catalogFeature } from './catalog/catalog';
import { stockFeature } from './catalog/stock/stock';
import { contentFeature } from './content/content';
import { dashboardFeature } from './dashboard/dashboard';
import { filesFeature } from './files/files';
import { identityFeature } from './identity/identity';
import { messagesFeature } from './messages/messages';
import { offlineFeature } from './offline/offline';
import { productionFeature } from './production/production';
import { salesFeature } from './sales/sales';
import { settingsFeature } from './settings/settings';

/** In the order of the navigation. */
export const features: readonly Feature[] = [
  dashboardFeature,
  salesFeature,
  catalogFeature,
  stockFeature,
  accountingFeature,
  documentMailFeature,
  masterDataFeature,
  productionFeature,
  messagesFeature,
  contentFeature,
  filesFeature,
  settingsFeature,
  accountingSettingsFeature,
  identityFeature,
  offlineFeature,
];
