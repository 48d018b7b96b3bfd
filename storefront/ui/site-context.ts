import type { Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { createContext, use } from 'react';
import type { Site } from '../page';

export const SiteContext = createContext<Site | undefined>(undefined);

interface Words {
  say: (text: Text) => string;
  money: (amount: Cents) => string;
  number: (value: number) => string;
}

/** The site's settings, and the means to write in its language. */
export function useSite(): Site & Words {
  const site = use(SiteContext);
  if (!site) throw new Error('useSite needs a SiteContext');
  return {
    ...site,
    say: (text) => text[site.language],
    money: (amount) => formatMoney(amount, site.language),
    number: (value) => formatNumber(value, site.language),
  };
}
