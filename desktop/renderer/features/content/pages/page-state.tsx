import { Badge } from '@mantine/core';
import { contentOf, type PageContent } from '@presshaus/shared/features/content/page';
import { sameJson } from '@presshaus/shared/kernel/json';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { stateLabels } from '../labels';

export type State = keyof typeof stateLabels;

const colors: Partial<Record<State, string>> = {
  published: 'green',
  shown: 'green',
  changed: 'yellow',
  planned: 'blue',
  cancelled: 'red',
};

export function stateOfPage(draft: PageContent, live: PageContent | undefined): State {
  if (!live) return 'draft';
  return sameJson(contentOf(draft), contentOf(live)) ? 'published' : 'changed';
}

export function StateBadge({ state }: { state: State }): ReactNode {
  return <Badge color={colors[state] ?? 'gray'}>{useText()(stateLabels[state])}</Badge>;
}
