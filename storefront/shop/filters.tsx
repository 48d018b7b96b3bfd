import { sortLabels } from '@presshaus/shared/features/catalog/offer-labels';
import type { ListView } from '@presshaus/shared/features/catalog/shop-views';
import type { ReactElement, SubmitEvent } from 'react';
import type { FormState } from '../page';
import { Choice, SelectField } from '../ui/fields';
import { useSite } from '../ui/site-context';
import { listLabels as labels } from './labels';

/** Leaves empty fields out, for an address that is worth passing on. */
function tidyAddress(event: SubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value !== '') as [string, string][];
  const address = new URL(event.currentTarget.action);
  address.search = String(new URLSearchParams(filled));
  location.assign(address);
}

export function Filters({ path, query, sort, inStockOnly, facets, isFiltered }: ListView): ReactElement {
  const { say, to } = useSite();
  const chosen = Object.fromEntries(facets.map((facet) => [facet.name, facet.chosen]));
  const form: FormState = { values: { ...chosen, sort, stock: inStockOnly ? '1' : '' }, problems: {} };
  const sorts = Object.entries(sortLabels).map(([code, name]) => ({ code, name: say(name) }));
  return (
    <form className="filters" role="search" action={to(path)} onSubmit={tidyAddress}>
      <div className="field search">
        <input
          type="search"
          name="q"
          defaultValue={query}
          maxLength={100}
          aria-label={say(labels.search)}
          placeholder={say(labels.searchHint)}
        />
        <button className="button">{say(labels.search)}</button>
      </div>
      <details open={Object.values(form.values).some(Boolean)}>
        <summary>{say(labels.filter)}</summary>
        <div className="facets">
          {facets.map(({ name, label, choices }) => (
            <SelectField
              key={name}
              {...{ form, name, label }}
              choices={[{ code: '', name: say(labels.all) }, ...choices]}
            />
          ))}
          <SelectField form={form} name="sort" label={labels.sort} choices={sorts} />
          <Choice form={form} name="stock" type="checkbox" value="1">
            {say(labels.inStock)}
          </Choice>
          <button className="button">{say(labels.apply)}</button>
        </div>
      </details>
      {isFiltered && <a href={to(path)}>{say(labels.clear)}</a>}
    </form>
  );
}
