import { config } from '@presshaus/shared/features/settings/config';
import { IconBuildingCottage, IconSettings } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { BusinessSettings } from './business-settings';
import { labels } from './labels';
import { SettingsIndex } from './settings-index';

export const settingsFeature: Feature = {
  group: groupLabels.administration,
  screens: [
    {
      path: 'shop/settings/general',
      component: BusinessSettings,
      needs: config,
      menu: { label: labels.business, icon: IconBuildingCottage },
    },
    {
      path: 'settings',
      component: SettingsIndex,
      needs: config,
      menu: { label: labels.allSettings, icon: IconSettings },
    },
  ],
};
