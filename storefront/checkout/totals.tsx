import type { Quote } from '@presshaus/shared/features/sales/quote';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactElement } from 'react';
import { useSite } from '../ui/site-context';
import { detailLabels, totalsLabels } from './labels';

type TotalsProps = Pick<Quote, 'totals' | 'vat_type' | 'exemption'> & { pickup: boolean; shippable?: boolean };

export function Totals({ totals, vat_type, exemption, pickup, shippable = true }: TotalsProps): ReactElement {
  const { say, money, number, vat_type: siteVat } = useSite();
  const row = (label: Text, value: string, className?: string): ReactElement => (
    <div key={say(label)} className={className}>
      <dt>{say(label)}</dt>
      <dd>{value}</dd>
    </div>
  );
  const isInclusive = vat_type === 'inclusive';
  const vatRows = totals.vat.map(({ rate, amount }) =>
    row(totalsLabels.vat[vat_type](number(rate)), money(amount), isInclusive ? 'minor' : undefined),
  );
  const noCost = say(shippable ? totalsLabels.free : totalsLabels.notShippable);
  const removedVat = totals.total - totals.items - totals.shipping;

  return (
    <div className="totals" aria-live="polite" aria-atomic="true">
      <dl>
        {row(totalsLabels.items, money(totals.items))}
        {row(
          pickup ? detailLabels.pickup : totalsLabels.shipping,
          totals.shipping > 0 ? money(totals.shipping) : noCost,
        )}
        {exemption && isInclusive && row(totalsLabels.vatRemoved, money(removedVat))}
        {!isInclusive && vatRows}
        {row(totalsLabels.total, money(totals.total), 'total')}
        {isInclusive && vatRows}
      </dl>
      {exemption && <p className="minor">{say(totalsLabels.exemption[exemption])}</p>}
      {siteVat === 'none' && totals.vat.length === 0 && <p className="minor">{say(totalsLabels.smallBusiness)}</p>}
    </div>
  );
}
