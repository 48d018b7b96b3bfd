import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useEffect, useState, type ReactElement } from 'react';
import type { Views } from '../page';
import { pageTitles } from '../site/labels';
import { NoticePage, ShopButton } from '../site/notice-page';
import { failureIn, postForm } from '../ui/post-form';
import { useSite } from '../ui/site-context';
import { listLabels as labels } from './labels';
import { OfferGrid } from './offer-grid';

export function FavoritesPage({ offers }: Views['favorites']): ReactElement {
  const { say } = useSite();
  if (offers.length === 0) {
    return (
      <NoticePage title={pageTitles.favorites} message={labels.noFavorites}>
        <ShopButton />
      </NoticePage>
    );
  }
  return (
    <div className="wrap page">
      <h1>{say(pageTitles.favorites)}</h1>
      <OfferGrid offers={offers} heading="h2" under={({ id }) => <FavoriteButton item={id} known />} />
    </div>
  );
}

/** A cached page is the same for everyone, so it asks whether the visitor has this one, unless that is known. */
export function FavoriteButton({ item, known }: { item: string; known?: true }): ReactElement {
  const { say, to } = useSite();
  const [{ isKept, problem }, setState] = useState<{ isKept?: boolean | undefined; problem?: Text }>({ isKept: known });

  useEffect(() => {
    if (known) return;
    fetch('/api/v0/shop/cart_favorites/')
      .then((response) => response.json() as Promise<{ items: string[] }>)
      .then(({ items }) =>
        setState((newer) => ({ isKept: items.includes(item), ...(newer.isKept !== undefined && newer) })),
      )
      // Keeping it a second time does no harm.
      .catch(() => undefined);
  }, [item, known]);

  async function toggle(form: HTMLFormElement): Promise<void> {
    const view = await postForm(form);
    setState(
      view.name === 'favorites'
        ? { isKept: view.offers.some(({ id }) => id === item) }
        : { isKept, problem: failureIn(view) },
    );
  }

  return (
    <form
      className="favorite"
      method="post"
      action={to(shopPaths.favorites)}
      onSubmit={(event) => {
        event.preventDefault();
        void toggle(event.currentTarget);
      }}
    >
      <input type="hidden" name="item" value={item} />
      {isKept && <input type="hidden" name="remove" value="1" />}
      <button className="link">{say(isKept ? labels.forget : labels.keep)}</button>
      {problem && <p className="problem">{say(problem)}</p>}
    </form>
  );
}
