import type { Row } from '../../kernel/entity';
import { sum, type Cents } from '../../kernel/money';
import { roundQuantity } from '../../kernel/numbers';
import type { SummaryReader } from '../../kernel/record-reader';
import { shopOrder } from '../sales/shop-order';
import { stateOf, type DocumentState } from './document-event';
import type { LineSource } from './document-line';
import type { DocumentType } from './document-types';
import { issuedDocument, type IssuedSummary, type LineFacts } from './issued-document';

/** An issued document or a shop order, which counts as an order. */
export interface Member {
  id: string;
  type: DocumentType;
  number: string;
  state: DocumentState;
  shipping: Cents;
  total: Cents;
  lines: readonly LineFacts[];
}

type Descendant = Row<IssuedSummary>;

/** How much of `wanted` fits into what is `open`. Both have the sign of the line, which is negative for a credit. */
export function isWithin(wanted: number, open: number): boolean {
  return wanted === 0 || (Math.sign(wanted) === Math.sign(open) && Math.abs(wanted) <= Math.abs(open));
}

/** What issued documents cover of each other. It remembers its answers, so make a new one after any change. */
export class Family {
  private readonly coverage = new Map<string, Map<string, number>>();
  private readonly members = new Map<string, Member | undefined>();
  private readonly linesByMember = new Map<string, Map<string, LineFacts>>();

  constructor(readonly model: SummaryReader) {}

  member(id: string): Member | undefined {
    if (!this.members.has(id)) this.members.set(id, this.load(id));
    return this.members.get(id);
  }

  line({ document, line }: LineSource): LineFacts | undefined {
    let lines = this.linesByMember.get(document);
    if (!lines)
      this.linesByMember.set(
        document,
        (lines = new Map(this.member(document)?.lines.map((each) => [each.uuid, each]))),
      );
    return lines.get(line);
  }

  /** Those of a type that stand: neither cancelled nor wholly corrected. A correction counts only for its invoice. */
  descendants(id: string, type: DocumentType): Descendant[] {
    return this.model
      .find(issuedDocument, 'ancestor', id)
      .filter((row) => row.data.type === type && !this.isVoid(row.id));
  }

  isVoid(id: string): boolean {
    const member = this.member(id);
    if (member?.type !== 'invoice') return member?.state === 'cancelled';
    return member.lines.every((line) => this.ownOpen(id, line, 'correction') === 0);
  }

  /** The quantity of a line that documents of a type do not cover yet. It is never beyond the line's own. */
  ownOpen(id: string, line: LineFacts, type: DocumentType): number {
    const open = roundQuantity(line.amount - (this.covered(id, type).get(line.uuid) ?? 0));
    return Math.sign(open) === Math.sign(line.amount) ? open : 0;
  }

  /**
   * Like `ownOpen`, but no more than is open further up: a delivery needs no invoice if its order was invoiced
   * directly. An offer binds nobody, so it sets no such limit.
   */
  open(id: string, line: LineFacts, type: DocumentType): number {
    const above = type === 'correction' ? [] : line.sources.filter(({ document }) => this.isBinding(document));
    const limits = above.map((source) => {
      const ancestor = this.line(source);
      return ancestor ? this.ownOpen(source.document, ancestor, type) : 0;
    });
    return limits.reduce(
      (least, limit) => (Math.abs(limit) < Math.abs(least) ? limit : least),
      this.ownOpen(id, line, type),
    );
  }

  /** The shipping that documents of a type do not carry yet. */
  openShipping(id: string, type: DocumentType): Cents {
    const left = (member: Member): Cents =>
      Math.max(0, member.shipping - sum(this.descendants(member.id, type).map(({ data }) => Math.abs(data.shipping))));
    const member = this.member(id);
    const parents = type === 'correction' ? [] : (this.model.get(issuedDocument, id)?.data.parents ?? []);
    const orders = parents
      .flatMap((parent) => this.member(parent) ?? [])
      .filter((each) => each.type === 'order' && each.shipping > 0);
    return member ? Math.min(left(member), ...(orders.length > 0 ? [sum(orders.map(left))] : [])) : 0;
  }

  isBinding(id: string): boolean {
    return this.member(id)?.type !== 'offer';
  }

  private covered(id: string, type: DocumentType): Map<string, number> {
    const key = `${type} ${id}`;
    let amounts = this.coverage.get(key);
    if (amounts) return amounts;
    this.coverage.set(key, (amounts = new Map<string, number>()));
    for (const { amount, sources } of this.descendants(id, type).flatMap(({ data }) => data.lines)) {
      const line = sources.find(({ document }) => document === id)?.line;
      if (line) amounts.set(line, (amounts.get(line) ?? 0) + (type === 'correction' ? -amount : amount));
    }
    return amounts;
  }

  private load(id: string): Member | undefined {
    const issued = this.model.get(issuedDocument, id)?.data;
    if (issued) return { ...issued, id, state: stateOf(this.model, id) };
    const order = this.model.get(shopOrder, id)?.data;
    if (!order) return undefined;
    const lines = order.lines.map((line) => ({ ...line, sources: [], pricing: '' }));
    return { ...order, id, type: 'order', state: order.state === 'cancelled' ? 'cancelled' : 'active', lines };
  }
}
