import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { found } from '@presshaus/shared/kernel/errors';
import { BUYER } from '../../server/testing/fixtures';
import { check, json, type Operation, type Reply, type Send } from './load';
import { GRAPES, type Shop, type Ware } from './shop';

export interface Scenario {
  operation: Operation;
  /** Of bare Express, on the embedded store. */
  target: number;
  writes?: boolean;
}

interface Listing {
  items: unknown[];
  numItems: number;
}

interface Priced {
  items: unknown[];
  number?: string;
  totals: { total: number };
}

const PAGE = 24;
const SHIPPING = 990;
const CART = '/api/v0/shop/cart/';

const pick = <Item>(items: readonly Item[], turn: number): Item => found(items[turn % items.length]);

/** Compressed, as every browser asks for it. */
async function pageAt(send: Send, path: string): Promise<Buffer> {
  const { bytes } = await send({ path, headers: { 'accept-encoding': 'gzip' } });
  // Its last bytes say how long it is unpacked.
  return gunzipSync(bytes, { chunkSize: bytes.readUInt32LE(bytes.length - 4) + 64 });
}

async function addToCart(send: Send, ware: Ware, headers?: Record<string, string>): Promise<Reply> {
  const reply = await send({ method: 'PUT', path: CART, headers, body: { items: [{ item: ware._id, amount: 1 }] } });
  check((json(reply) as Priced).items.length === (headers ? 2 : 1), 'the cart');
  return reply;
}

/** Four requests: two wines, one after the other; the buyer's details; the order. */
async function checkOut(send: Send, first: Ware, second: Ware): Promise<void> {
  const [cookie = ''] = (await addToCart(send, first)).headers['set-cookie']?.[0]?.split(';') ?? [];
  await addToCart(send, second, { cookie });
  const key = randomUUID();
  const orderInfo = {
    ...{ email: `${key}@example.com`, shippingAddress: BUYER, selectedPayment: 'advancepayment' },
    ...{ accept_terms: true, accept_age: true },
  };
  await send({ method: 'PUT', path: CART, headers: { cookie }, body: { orderInfo } });
  const total = first.price + second.price + SHIPPING;
  const headers = { cookie, 'idempotency-key': key };
  const reply = await send({ method: 'POST', path: '/api/v0/shop_order/', headers, body: { expected_total: total } });
  const order = json(reply) as Priced;
  check(order.number !== undefined && order.totals.total === total, 'the order');
}

export function scenariosOf({ wines, variants }: Shop): Record<string, Scenario> {
  const all = wines.length + variants.length;
  const list: Operation = async (send, turn) => {
    const path = `/api/v0/shop_product/?limit=${PAGE}&page=${turn % Math.floor(all / PAGE)}`;
    const { items, numItems } = json(await send({ path })) as Listing;
    check(items.length === PAGE && numItems === all, 'the list');
  };
  const product: Operation = async (send, turn) => {
    const { _id, price } = pick(wines, turn);
    const answer = json(await send({ path: `/api/v0/shop_product/${_id}` })) as Ware;
    check(answer.price === price && answer.children.length === 2, 'the product');
  };
  const listPage: Operation = async (send, turn) => {
    const page = 1 + (turn % Math.floor(wines.length / 48));
    const bytes = await pageAt(send, page === 1 ? '/shop' : `/shop?page=${page}`);
    check(bytes.includes(`"count":${wines.length},`) && bytes.includes('</html>'), 'the list page');
  };
  const productPage: Operation = async (send, turn) => {
    const { slug, title } = pick(wines, turn);
    const bytes = await pageAt(send, `/shop/${slug}`);
    check(bytes.includes(title) && bytes.includes('</html>'), 'the product page');
  };
  const search: Operation = async (send, turn) => {
    const reply = await send({ method: 'POST', path: '/api/v0/shop/search', body: { q: pick(GRAPES, turn) } });
    const { items, numItems } = json(reply) as Listing;
    check(
      Math.abs(numItems - wines.length / GRAPES.length) < 1 && items.length === Math.min(48, numItems),
      'the search',
    );
  };
  const cart: Operation = async (send, turn) => {
    await addToCart(send, pick(variants, turn));
  };
  const checkout: Operation = (send, turn) => checkOut(send, pick(variants, 2 * turn), pick(variants, 2 * turn + 3));
  return {
    list: { operation: list, target: 0.8 },
    product: { operation: product, target: 0.8 },
    'list-page': { operation: listPage, target: 0.8 },
    'product-page': { operation: productPage, target: 0.8 },
    search: { operation: search, target: 0.5 },
    cart: { operation: cart, target: 0.2, writes: true },
    checkout: { operation: checkout, target: 0.05, writes: true },
  };
}

/** Each kind of request in turn, but for the checkout, whose orders are meant to stay. */
export function browsing(shop: Shop): Operation {
  const { checkout: _checkout, ...rest } = scenariosOf(shop);
  const scenarios = Object.values(rest);
  return (send, turn) => pick(scenarios, turn).operation(send, Math.floor(turn / scenarios.length));
}
