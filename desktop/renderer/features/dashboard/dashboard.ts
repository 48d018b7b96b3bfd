import { IconHome } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { labels } from './labels';
import { Overview } from './overview';

export const dashboardFeature: Feature = {
  screens: [
    { path: '', component: Overview, menu: { label: labels.overview, icon: IconHome } },
    { path: 'dashboard', component: Overview },
  ],
};
