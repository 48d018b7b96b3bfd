import type { ReactNode } from 'react';
import { LinkTabs } from '../../kit/link-tabs';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';

const tabs = [
  { label: labels.files, to: filePaths.library },
  { label: labels.galleries, to: filePaths.galleries },
  { label: labels.downloads, to: filePaths.downloads },
  { label: labels.storage, to: filePaths.storage },
];

export function FileTabs(): ReactNode {
  return <LinkTabs tabs={tabs} />;
}
