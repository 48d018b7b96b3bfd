import { pathIn } from '@presshaus/shared/features/content/site-paths';
import type { Site } from '@presshaus/shared/features/content/views';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { createContext, use } from 'react';

export const SiteContext = createContext<Site | undefined>(undefined);

interface Words {
  /** A plain string is in the language already. */
  say: (text: Text | string) => string;
  money: (amount: Cents) => string;
  number: (value: number) => string;
  /** Every link goes through this, so that a visitor stays in their language. */
  to: (path: string) => string;
}

/** The site's settings, and the means to write in its language. */
export function useSite(): Site & Words {
  const site = use(SiteContext);
  if (!site) throw new Error('useSite needs a SiteContext');
  return {
    ...site,
    say: (text) => (typeof text === 'string' ? text : text[site.language]),
    money: (amount) => formatMoney(amount, site.language),
    number: (value) => formatNumber(value, site.language),
    to: (path) => pathIn(site.language, path),
  };
}
