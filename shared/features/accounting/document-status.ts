import type { DocumentType } from './document-types';
import type { Family, Member } from './family';

export const documentStatuses = ['open', 'partial', 'complete', 'closed'] as const;
export type DocumentStatus = (typeof documentStatuses)[number];

type Progress = Exclude<DocumentStatus, 'closed'>;

function progress(family: Family, { id, lines }: Member, ...types: DocumentType[]): Progress {
  const open = lines.map((line) => Math.min(...types.map((type) => Math.abs(family.open(id, line, type)))));
  if (open.every((amount) => amount === 0)) return 'complete';
  return lines.every((line, index) => open[index] === Math.abs(line.amount)) ? 'open' : 'partial';
}

/** Follows from what issued documents cover. Nobody sets it, so it cannot disagree with them. */
export function statusOf(family: Family, id: string): DocumentStatus {
  const member = family.member(id);
  if (member?.state !== 'active') return 'closed';
  switch (member.type) {
    case 'offer':
      return progress(family, member, 'order', 'delivery', 'invoice');
    case 'order': {
      const [delivered, invoiced] = [progress(family, member, 'delivery'), progress(family, member, 'invoice')];
      // Without any delivery note, the invoice goes with the goods.
      return delivered === 'open' || delivered === invoiced ? invoiced : 'partial';
    }
    case 'delivery':
      return progress(family, member, 'invoice');
    case 'invoice': {
      const corrected = progress(family, member, 'correction');
      return corrected === 'complete' ? 'closed' : corrected;
    }
    default:
      return 'complete';
  }
}

/** An order with goods that have neither a delivery note nor an invoice in place of one. */
export function mustDeliver(family: Family, id: string): boolean {
  const member = family.member(id);
  const isPending = ['open', 'partial'].includes(statusOf(family, id));
  return member?.type === 'order' && isPending && progress(family, member, 'delivery') !== 'complete';
}
