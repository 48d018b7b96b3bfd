import type { Link } from '@presshaus/shared/features/content/views';
import type { ReactNode } from 'react';
import { useSite } from '../ui/site-context';
import { listLabels } from './labels';

export function Trail({ links }: { links: Link[] }): ReactNode {
  const { say, to } = useSite();
  if (links.length === 0) return null;
  return (
    <nav className="trail minor" aria-label={say(listLabels.trail)}>
      {links.map(({ label, href }) => (
        <span key={href}>
          <a href={to(href)}>{label}</a>{' '}
        </span>
      ))}
    </nav>
  );
}
