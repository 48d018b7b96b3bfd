import type { ReactNode } from 'react';
import { LinkTabs } from '../../../kit/link-tabs';
import { labels } from './labels';

const tabs = [
  { label: labels.global, to: '/accounting/settings/global' },
  { label: labels.pdf, to: '/accounting/settings/pdf' },
  { label: labels.ui, to: '/accounting/settings/ui' },
  { label: labels.system, to: '/accounting/settings/system' },
  { label: labels.test, to: '/accounting/test' },
];

export function SettingsTabs(): ReactNode {
  return <LinkTabs tabs={tabs} />;
}
