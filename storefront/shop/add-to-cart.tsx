import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useState, type ReactElement } from 'react';
import { useCartCount } from '../ui/cart-count';
import { failureIn, postForm } from '../ui/post-form';
import { useSite } from '../ui/site-context';
import { shopLabels } from './labels';

/** Without JavaScript it leads to the cart; with it, the buyer stays on the page. */
export function AddToCart({ item }: { item: string }): ReactElement {
  const { say, to } = useSite();
  const { recount } = useCartCount();
  const [{ inCart, problem }, setOutcome] = useState<{ inCart?: number; problem?: Text | null }>({});

  async function add(form: HTMLFormElement): Promise<void> {
    const view = await postForm(form);
    if (view.name !== 'cart') return setOutcome({ problem: failureIn(view) });
    const line = view.quote.items.find((candidate) => candidate.item === item);
    recount(view.quote);
    setOutcome({ inCart: line?.amount, problem: view.form.problems[item] ?? view.form.failure ?? line?.note });
  }

  return (
    <form
      className="add-to-cart"
      method="post"
      action={to(shopPaths.cart)}
      onSubmit={(event) => {
        event.preventDefault();
        void add(event.currentTarget);
      }}
    >
      <input type="hidden" name="item" value={item} />
      <div className="field">
        <label htmlFor="add">{say(shopLabels.amount)}</label>
        <input id="add" name="add" type="number" min={1} defaultValue={1} required />
      </div>
      <button className="button">{say(shopLabels.addToCart)}</button>
      <div role="status">
        {inCart !== undefined && (
          <p className="note">
            {say(shopLabels.added(inCart))} <a href={to(shopPaths.cart)}>{say(shopLabels.toCart)}</a>
          </p>
        )}
        {problem && <p className="problem">{say(problem)}</p>}
      </div>
    </form>
  );
}
