import type { Quote } from '@presshaus/shared/features/sales/quote';
import { sum } from '@presshaus/shared/kernel/money';
import { createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';

interface CartCount {
  count: number;
  recount: (quote: Quote) => void;
}

const CartCountContext = createContext<CartCount>({ count: 0, recount: () => undefined });

export const useCartCount = (): CartCount => use(CartCountContext);

/** A cached page is the same for everyone, so it asks for the visitor's cart once it has loaded. */
export function CartCountProvider({ initial, children }: { initial?: Quote; children: ReactNode }): ReactElement {
  const [quote, setQuote] = useState(initial);

  useEffect(() => {
    if (initial) return;
    fetch('/api/v0/shop/cart/')
      .then((response) => (response.ok ? (response.json() as Promise<Quote>) : undefined))
      .then((fetched) => setQuote((newer) => newer ?? fetched))
      // The link to the cart works without its number.
      .catch(() => undefined);
  }, [initial]);

  const count = sum(quote?.items.map((line) => line.amount) ?? []);
  return <CartCountContext value={{ count, recount: setQuote }}>{children}</CartCountContext>;
}
