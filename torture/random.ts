import { createHash } from 'node:crypto';
import { found } from '@presshaus/shared/kernel/errors';

/** Every choice of a run comes from here, so a seed repeats it. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to, but without, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length)];
  }

  weighted<Item>(choices: readonly (readonly [weight: number, item: Item])[]): Item {
    let rest = this.next() * choices.reduce((sum, [weight]) => sum + weight, 0);
    return found(choices.find(([weight]) => (rest -= weight) < 0) ?? choices[0])[1];
  }

  private next(): number {
    return createHash('sha256').update(`${this.seed}:${this.draws++}`).digest().readUInt32BE() / 2 ** 32;
  }
}
