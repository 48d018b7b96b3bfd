import type { ReactNode } from 'react';
import { LinkTabs } from '../../../kit/link-tabs';
import { overviewLabels as labels } from './labels';

const tabs = [
  { label: labels.openWork, to: '/accounting' },
  { label: labels.revenue, to: '/accounting/invoice/overview' },
];

export function OverviewTabs(): ReactNode {
  return <LinkTabs tabs={tabs} />;
}
