import { hashText } from '../../kernel/hash';
import { contentOf, type Issued, type IssuedContent } from './issued-document';

export interface ChainFault {
  kind: 'altered' | 'missing' | 'repeated' | 'unlinked' | 'skipped';
  /** The document at which it shows. */
  number: string;
}

/** What is wrong with the documents of one chain, in the order of issuing. */
export function chainFaults(chain: readonly Issued[]): ChainFault[] {
  const faults: ChainFault[] = [];
  const serials = new Map<string, number>();
  const numbers = new Set<string>();
  let before: Pick<IssuedContent, 'count'> & { hash: string | null } = { count: 0, hash: null };

  for (const issued of chain.toSorted((a, b) => contentOf(a).count - contentOf(b).count)) {
    const { count, previous, run, serial, number } = contentOf(issued);
    const isNext = count === before.count + 1;
    const checks: Record<ChainFault['kind'], boolean> = {
      altered: hashText(issued.bytes) !== issued.hash,
      missing: count > before.count + 1,
      repeated: count === before.count || numbers.has(number),
      unlinked: isNext && previous !== before.hash,
      // A run may begin at a start number.
      skipped: isNext && serial !== (serials.get(run) ?? serial - 1) + 1,
    };
    for (const kind of Object.keys(checks) as ChainFault['kind'][]) if (checks[kind]) faults.push({ kind, number });
    serials.set(run, serial);
    numbers.add(number);
    before = { count, hash: issued.hash };
  }
  return faults;
}
