import type { Offer } from '@presshaus/shared/features/catalog/offer';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { sum } from '@presshaus/shared/kernel/money';
import { useState, type ReactElement } from 'react';
import { useSite } from '../ui/site-context';
import { shopLabels } from './labels';
import { LitrePrice } from './price';

/** One number for each wine that may go in. The server checks that they fill the carton. */
export function CartonFilling({ carton, bottles }: { carton: Offer; bottles: Offer[] }): ReactElement {
  const { say, money, to } = useSite();
  const [amounts, setAmounts] = useState<Record<string, number>>({});
  const size = carton.slots ?? 0;
  const filled = sum(Object.values(amounts));
  const price = carton.price + sum(bottles.map((bottle) => bottle.price * (amounts[bottle.id] ?? 0)));
  return (
    <fieldset className="carton">
      <legend>{say(shopLabels.fill(size))}</legend>
      {bottles.map((bottle) => (
        <div key={bottle.id}>
          <div>
            <a href={to(shopPaths.product(bottle.slug))} target="_blank" id={`name-${bottle.id}`}>
              {bottle.title}
            </a>
            <p className="minor">
              <span>{money(bottle.price)}</span> <LitrePrice {...bottle} />{' '}
              {bottle.stockNote && <span>{say(bottle.stockNote)}</span>}
            </p>
          </div>
          <div className="field">
            <input
              type="number"
              name={`set.${bottle.id}`}
              aria-labelledby={`name-${bottle.id}`}
              min={0}
              max={size}
              placeholder="0"
              onChange={({ target }) =>
                setAmounts({ ...amounts, [bottle.id]: Math.max(0, Math.trunc(target.valueAsNumber) || 0) })
              }
            />
          </div>
        </div>
      ))}
      <footer aria-live="polite">
        {/* Without JavaScript nothing is counted, and the carton's own price would pass for the whole. */}
        {filled > 0 && (
          <p className={filled > size ? 'alert' : 'note'}>{say(shopLabels.filled(filled, size, money(price)))}</p>
        )}
      </footer>
    </fieldset>
  );
}
