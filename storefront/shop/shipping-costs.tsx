import type { BlockContents, Country } from '@presshaus/shared/features/content/views';
import type { ShippingGroup } from '@presshaus/shared/features/settings/config';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { ReactElement, ReactNode } from 'react';
import { carrierLabels } from '../checkout/labels';
import { useSite } from '../ui/site-context';
import { shippingLabels } from './labels';

function CostTable({ group, country }: { group: ShippingGroup; country: Country }): ReactNode {
  const { say, money, number } = useSite();
  const free = (from: Cents | undefined): string =>
    from === undefined ? '' : `, ${say(shippingLabels.freeFrom(money(from)))}`;

  const rows = group.tiers.flatMap(({ max, countries }) => {
    const tier = countries[country.code];
    if (!tier) return [];
    const size = say(shippingLabels.upTo[group.type](number(group.type === 'weight' ? max / 1000 : max)));
    const ranges = tier.zips.map(({ start, end, costs, free_from }) => ({
      name: `${size}, ${say(shippingLabels.zips(start, end))}${free(free_from)}`,
      costs,
    }));
    return [{ name: size, costs: tier.costs }, ...ranges];
  });
  if (rows.length === 0) return null;
  const carrier = group.provider && ` ${say(carrierLabels.sentWith(group.provider))}`;

  return (
    <table>
      <caption>{group.title + carrier + free(group.free_from[country.code])}</caption>
      <tbody>
        {rows.map(({ name, costs }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{money(costs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ShippingCosts({ countries, groups }: BlockContents['shipping']): ReactElement {
  const { say, vat_type } = useSite();
  return (
    <div className="costs">
      <p className="lead">{say(shippingLabels.intro)}</p>
      {countries.map((country) => (
        <section key={country.code}>
          <h2>{country.name}</h2>
          {groups.map((group) => (
            <CostTable key={group.uuid} group={group} country={country} />
          ))}
        </section>
      ))}
      <p>
        {countries.length > 0
          ? `${say(shippingLabels.beyond)} ${say(shippingLabels.vat[vat_type])}`
          : say(shippingLabels.none)}
      </p>
    </div>
  );
}
