import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '@presshaus/server/testing/api-client';
import type { ServerProcess } from '../../e2e/support/server-process';
import { Promises } from './promises';

export const OPENING_STOCK = 12;
const PAUSE_AFTER_LOSS_MS = 20;

interface Catalogue {
  /** Only the shop sells these, so they must never fall below zero. */
  scarce: string[];
  /** Documents take these, and are never refused for lack of stock. */
  traded: string[];
  giftVoucher: string;
}

/** What all clients share: the server, which may be dead at any moment, and what it has promised them. */
export class Winery {
  readonly promises = new Promises();
  readonly violations: string[] = [];
  readonly counts = new Map<string, number>();
  readonly coupons: string[] = [];
  readonly vouchers: { _id: string; code: string }[] = [];
  private tokens = 0;
  private open = Promise.resolve();

  private constructor(
    readonly server: ServerProcess,
    readonly catalogue: Catalogue,
  ) {}

  static async setUp(server: ServerProcess): Promise<Winery> {
    const add = async (fields: object): Promise<string> => (await server.admin.post('shop_product/', fields))._id;
    const wine = (title: string, price: number): Promise<string> => add({ title, price, available: OPENING_STOCK });
    await server.admin.put('order_settings/order_settings', { invoice_at: 'paid' });
    return new Winery(server, {
      scarce: [await wine('Veltliner', 990), await wine('Riesling', 1450), await wine('Zweigelt', 1195)],
      traded: [await wine('Schankwein', 480), await wine('Traubensaft', 320)],
      giftVoucher: await add({ title: 'Gutschein', type: 'voucher', price: 2500 }),
    });
  }

  count(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  /** A text that no other step of the run has. */
  token(): string {
    return `T${String(++this.tokens).padStart(7, '0')}`;
  }

  /** Clients send nothing new until the work has ended. What they have sent already goes its way. */
  withClientsWaiting(work: () => Promise<void>): Promise<void> {
    return (this.open = work());
  }

  /** Undefined if the answer was lost. */
  async attempt<Result>(request: () => Promise<Result>): Promise<Result | undefined> {
    await this.open;
    if (!this.server.isRunning) throw new Error('The server has ended by itself');
    try {
      const answer = await request();
      this.count('answers');
      return answer;
    } catch {
      this.count('lost_answers');
      await sleep(PAUSE_AFTER_LOSS_MS);
      return undefined;
    }
  }

  /** For a request that must not be repeated. Answers the body, if it was confirmed. */
  async once<Body = { _id: string }>(request: () => Promise<Answer>): Promise<Body | undefined> {
    const answer = await this.attempt(request);
    if (answer && answer.status >= 300) this.violations.push(`Unexpected ${describe(answer)}`);
    return answer && answer.status < 300 ? (answer.body as Body) : undefined;
  }

  /** Repeats the request until it is answered. Answers the body, or nothing for one of the expected refusals. */
  async insist<Body = { _id: string }>(
    mark: string | null,
    request: () => Promise<Answer>,
    refusals: readonly number[] = [],
  ): Promise<Body | undefined> {
    if (mark) this.promises.note(mark, 'unanswered');
    let answer: Answer | undefined;
    while (!answer) answer = await this.attempt(request);
    const isDone = answer.status < 300;
    if (mark) this.promises.note(mark, isDone ? 'confirmed' : 'refused');
    if (!isDone && !refusals.includes(answer.status)) this.violations.push(`"${mark}" got ${describe(answer)}`);
    return isDone ? (answer.body as Body) : undefined;
  }

  /** A request of the admin, to be sent later and perhaps again. */
  staff(method: string, path: string, body?: object, key?: string): () => Promise<Answer> {
    return () => this.server.admin.send(method, path, body, key ? { 'idempotency-key': key } : {});
  }

  /** Makes a record. If the answer is lost, the client does not try again. */
  async create<Body extends { _id: string }>(type: string, fields: object): Promise<Body | undefined> {
    const made = await this.once<Body>(this.staff('POST', `${type}/`, fields));
    if (made) this.promises.note(`record ${made._id}`, 'confirmed');
    return made;
  }
}

const describe = ({ status, body }: Answer): string => `${status} ${JSON.stringify(body)}`;
