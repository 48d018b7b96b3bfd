import { Button } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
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
  const row = useRef<HTMLDivElement>(null);
  // On a phone the row scrolls sideways, and the current tab must be in view.
  useLayoutEffect(() => {
    const current = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (row.current && current)
      row.current.scrollLeft = current.offsetLeft - (row.current.clientWidth - current.offsetWidth) / 2;
  }, [here]);
  return (
    <div ref={row} className="link-tabs">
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
    </div>
  );
}
