import type { Offer } from '@presshaus/shared/features/catalog/offer';
import type { QuotedLine } from '@presshaus/shared/features/sales/quote';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { useEffect, useRef, type ReactElement, type SubmitEvent } from 'react';
import type { FormState } from '../page';
import { LitrePrice } from '../shop/price';
import { ProductPicture } from '../shop/product-picture';
import { Problem, problemProps } from '../ui/fields';
import { useSite } from '../ui/site-context';
import { cartPageLabels } from './labels';
import { Greetings, UnitPrice } from './line-details';

type Post = (form: HTMLFormElement, button?: Record<string, string>) => void;

/** Hands a form over with the button that was pressed, in place of leaving the page. */
export const postedBy =
  (post: Post) =>
  (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const button = event.nativeEvent.submitter as HTMLButtonElement | null;
    post(event.currentTarget, button?.name ? { [button.name]: button.value } : {});
  };

interface CartLineProps {
  line: QuotedLine;
  offer: Offer | undefined;
  form: FormState;
  onPost: Post;
}

export function CartLine({ line, offer, form, onPost }: CartLineProps): ReactElement {
  const { say, money, to } = useSite();
  const { key, item, title, price, discount } = line;
  const amount = form.values[key] ?? String(line.amount);
  const input = useRef<HTMLInputElement>(null);
  const shown = useRef(amount);

  // Follows the server without a new element, which would lose the focus, and keeps what was typed before hydration.
  useEffect(() => {
    if (input.current && amount !== shown.current) input.current.value = amount;
    shown.current = amount;
  }, [amount]);

  return (
    <li>
      <ProductPicture title={title} wine={offer?.wine ?? null} />
      <div>
        <h2>{offer ? <a href={to(shopPaths.product(offer.slug))}>{title}</a> : title}</h2>
        {offer && price !== null && (
          <p className="minor">
            <UnitPrice price={price} discount={discount} /> <LitrePrice {...offer} price={price - discount} />
          </p>
        )}
        {line.set.length > 0 && (
          <ul className="minor" aria-label={say(cartPageLabels.inEach)}>
            {line.set.map((bottle) => (
              <li key={bottle.item}>{`${bottle.amount} × ${bottle.title}`}</li>
            ))}
          </ul>
        )}
        <Greetings customization={line.customization} />
        {line.note && <p className={line.blocked ? 'problem' : 'ahead'}>{say(line.note)}</p>}
      </div>
      <strong>{line.total !== null && money(line.total)}</strong>
      <form method="post" action={to(shopPaths.cart)} onSubmit={postedBy(onPost)}>
        <input type="hidden" name="item" value={item} />
        <input type="hidden" name="line" value={key} />
        {/* Enter presses a form's first button, which must not be the minus. */}
        <button hidden />
        {offer && (
          <div className="stepper">
            <button name="add" value="-1" aria-label={say(cartPageLabels.fewer(title))}>
              −
            </button>
            <input
              ref={input}
              name="amount"
              inputMode="numeric"
              autoComplete="off"
              defaultValue={amount}
              aria-label={say(cartPageLabels.amountOf(title))}
              onBlur={({ target }) => target.form && target.value !== amount && onPost(target.form)}
              {...problemProps(form, key)}
            />
            <button name="add" value="1" aria-label={say(cartPageLabels.more(title))}>
              +
            </button>
          </div>
        )}
        <noscript>{offer && <button className="link">{say(cartPageLabels.update)}</button>}</noscript>
        <button className="link" name="remove" value="on">
          {say(cartPageLabels.remove)}
        </button>
        <Problem form={form} name={key} />
      </form>
    </li>
  );
}
