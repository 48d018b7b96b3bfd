import { device } from '@presshaus/shared/offline/device';
import { IconDevices, IconLock, IconRefresh } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { DevicesPage } from './devices-page';
import { InboxPage } from './inbox-page';
import { deviceLabels, inboxPageLabels, lockLabels } from './labels';
import { LocksPage } from './locks-page';

export const offlineFeature: Feature = {
  group: groupLabels.administration,
  screens: [
    {
      path: 'settings/devices',
      component: DevicesPage,
      needs: device,
      menu: { label: deviceLabels.title, icon: IconDevices },
    },
    { path: 'accounting/settings/filelocks', component: LocksPage, menu: { label: lockLabels.title, icon: IconLock } },
    { path: 'sync', component: InboxPage, menu: { label: inboxPageLabels.title, icon: IconRefresh } },
  ],
};
