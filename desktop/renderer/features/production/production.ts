import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { IconBarrel, IconCalendarWeek } from '@tabler/icons-react';
import { lazy } from 'react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { labels } from './labels';
import { ResourceList, ResourceScreen } from './resources';

const ProductionCalendar = lazy(async () => ({ default: (await import('./production-calendar')).ProductionCalendar }));

export const productionFeature: Feature = {
  group: groupLabels.cellar,
  screens: [
    {
      path: 'accounting/invoice/calendar/:id?',
      component: ProductionCalendar,
      needs: productionPlan,
      menu: { label: labels.calendar, icon: IconCalendarWeek },
    },
    {
      path: 'accounting/resource/browse',
      component: ResourceList,
      needs: resource,
      menu: { label: labels.resources, icon: IconBarrel },
    },
    { path: 'accounting/resource/edit/:id?', component: ResourceScreen, needs: resource },
  ],
  records: [
    { entity: productionPlan, path: paths.plan },
    { entity: resource, path: paths.resource },
  ],
};
