import type { ReactNode } from 'react';
import { LinkTabs } from '../../../kit/link-tabs';
import { paths } from '../../paths';
import { labels } from './labels';

const TABS = [
  { label: labels.notifications, to: '/accounting/settings/notifications' },
  { label: labels.templates, to: paths.mailTemplates },
];

export const NotificationTabs = (): ReactNode => <LinkTabs tabs={TABS} />;
