import { createHash } from 'node:crypto';
import type { Issued, IssuedContent } from '@presshaus/shared/features/accounting/issued-document';
import { MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import { tokensIn } from './tokens';

interface Link {
  hash: string;
  previous: string | null;
}

const contentKey = (data: unknown): string => [...tokensIn(data)].sort().join();

/** Follows every invoice from the user's click to its place in a chain. */
export class IssueOracle {
  readonly violations: string[] = [];
  readonly counts = { main: 0, device: 0 };
  private readonly chains = new Map<string, Map<number, Link>>();
  private readonly numbers = new Set<string>();
  private readonly hashes = new Map<string, string>();
  /** By hash, the number of each invoice that a customer holds and the server does not yet. */
  private readonly handedOver = new Map<string, string>();
  /** By draft, what users saw when they asked the server to issue it. */
  private readonly asked = new Map<string, string[]>();
  private readonly issuedDrafts = new Map<string, string[]>();

  askedToIssue(draft: string, seen: object): void {
    this.asked.set(draft, [...(this.asked.get(draft) ?? []), contentKey(seen)]);
  }

  issuedOnDevice({ bytes, hash }: Issued): void {
    this.handedOver.set(hash, (JSON.parse(bytes) as IssuedContent).number);
  }

  isIssued(draft: string): boolean {
    return this.issuedDrafts.has(draft);
  }

  stored(id: string, { bytes, hash }: Issued): void {
    if (this.hashes.get(id) === hash) return;
    if (this.hashes.has(id)) this.violations.push(`${id} was overwritten`);
    this.hashes.set(id, hash);

    const content = JSON.parse(bytes) as IssuedContent;
    const { series, count, number, previous, draft } = content;
    if (createHash('sha256').update(bytes).digest('hex') !== hash) this.violations.push(`${number} has a wrong hash`);
    const chain = this.chains.get(series) ?? new Map<number, Link>();
    if (chain.has(count) || this.numbers.has(number)) this.violations.push(`${number} was given twice`);
    this.numbers.add(number);
    this.chains.set(series, chain.set(count, { hash, previous }));

    const earlier = this.issuedDrafts.get(draft) ?? [];
    this.issuedDrafts.set(draft, [...earlier, series]);
    if (series === MAIN_SERIES) {
      this.counts.main++;
      if (earlier.length > 0) this.violations.push(`${number} is of a draft that the server knew as issued`);
      if (!this.asked.get(draft)?.includes(contentKey(content))) this.violations.push(`No user saw ${number} so`);
    } else {
      this.counts.device++;
      if (!this.handedOver.delete(hash)) this.violations.push(`${number} is stored more often than it was issued`);
    }
  }

  /** With nothing left to send. */
  check(): void {
    for (const number of this.handedOver.values()) this.violations.push(`${number} never reached the server`);
    for (const number of this.numbers) {
      const before = number.replace(/\d+$/, (digits) => String(Number(digits) - 1).padStart(4, '0'));
      if (!before.endsWith('-0000') && !this.numbers.has(before)) this.violations.push(`${before} was skipped`);
    }
    for (const [name, chain] of this.chains) {
      for (const [count, { previous }] of chain) {
        const before = chain.get(count - 1);
        if (count !== 1 && !before) this.violations.push(`${name} has a gap before ${count}`);
        else if (previous !== (before?.hash ?? null)) this.violations.push(`The chain ${name} breaks at ${count}`);
      }
    }
  }
}
