import { config } from '@presshaus/shared/features/settings/config';
import { IconBuildingCottage } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { BusinessSettings } from './business-settings';
import { labels } from './labels';

export const settingsFeature: Feature = {
  group: groupLabels.administration,
  screens: [
    {
      path: 'shop/settings/general',
      component: BusinessSettings,
      needs: config,
      menu: { label: labels.business, icon: IconBuildingCottage },
    },
  ],
};
