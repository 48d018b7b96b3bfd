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

/** The quantity that is nearest to zero. */
export function smallest(first: number, ...others: number[]): number {
  return others.reduce((least, other) => (Math.abs(other) < Math.abs(least) ? other : least), first);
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
    const limits = this.limitsAbove(line, type).map((source) => {
      const ancestor = this.line(source);
      return ancestor ? this.ownOpen(source.document, ancestor, type) : 0;
    });
    return smallest(this.ownOpen(id, line, type), ...limits);
  }

  limitsAbove({ sources }: Pick<LineFacts, 'sources'>, type: DocumentType): LineSource[] {
    return type === 'correction' ? [] : sources.filter(({ document }) => this.isBinding(document));
  }

  /** The shipping that documents of a type do not carry yet. That of one order counts once, however many carry it. */
  openShipping(ids: string | readonly string[], type: DocumentType): Cents {
    const left = (id: string): Cents => {
      const carried = sum(this.takers(id, type).map(({ data }) => Math.abs(data.shipping)));
      return Math.max(0, (this.member(id)?.shipping ?? 0) - carried);
    };
    const byOrigin = new Map<string, Cents>();
    for (const id of [ids].flat()) {
      const parents = type === 'correction' ? [] : (this.model.get(issuedDocument, id)?.data.parents ?? []);
      const origin = parents.find((parent) => this.isBinding(parent) && this.member(parent)?.shipping) ?? id;
      byOrigin.set(origin, (byOrigin.get(origin) ?? 0) + left(id));
    }
    return sum([...byOrigin].map(([origin, shipping]) => Math.min(shipping, left(origin))));
  }

  isBinding(id: string): boolean {
    return this.member(id)?.type !== 'offer';
  }

  /**
   * The documents that leave less of this one for a type. An order is both delivered and invoiced, but an offer is
   * taken up once, by whatever is made directly from it.
   */
  takers(id: string, type: DocumentType): Descendant[] {
    if (this.isBinding(id)) return this.descendants(id, type);
    return this.model.find(issuedDocument, 'parent', id).filter((row) => !this.isVoid(row.id));
  }

  private covered(id: string, type: DocumentType): Map<string, number> {
    const key = `${type} ${id}`;
    let amounts = this.coverage.get(key);
    if (amounts) return amounts;
    this.coverage.set(key, (amounts = new Map<string, number>()));
    const isBinding = this.isBinding(id);
    for (const { amount, sources } of this.takers(id, type).flatMap(({ data }) => data.lines)) {
      const line = (isBinding ? sources : sources.slice(0, 1)).find(({ document }) => document === id)?.line;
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
