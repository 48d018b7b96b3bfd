import { Button, Group } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useText } from '../data/language';

export interface Tab {
  label: Text;
  to: string;
}

/** Links between screens that share one entry in the navigation. */
export function LinkTabs({ tabs }: { tabs: readonly Tab[] }): ReactNode {
  const t = useText();
  const here = useLocation().pathname.replace(/\/$/, '');
  return (
    <Group gap={4}>
      {tabs.map(({ label, to }) => (
        <Button
          key={to}
          component={Link}
          to={to}
          size="compact-md"
          fz="sm"
          variant={to === here ? 'light' : 'subtle'}
          color={to === here ? undefined : 'gray'}
          aria-current={to === here ? 'page' : undefined}
        >
          {t(label)}
        </Button>
      ))}
    </Group>
  );
}
