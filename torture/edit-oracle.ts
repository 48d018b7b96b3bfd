import { isDeepStrictEqual } from 'node:util';
import { editConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import type { Envelope } from '@presshaus/sync/protocol/envelope';
import { timeOf, tokenOf, tokensIn, tokensOnlyIn } from './tokens';

interface Token {
  /** How often it has entered its record, and how often a user has asked for that. */
  applied: number;
  asked: number;
  /** A user has sent it again on purpose, so it may meet a later value in a conflict. */
  resent: boolean;
}

/** A deleted record or a removed line, until it is gone or its user has been told why not. */
interface Removal {
  record: string;
  user: string;
  line?: string;
}

/** Is told what users saw and did, watches what the store is given, and says where the two do not fit. */
export class EditOracle {
  readonly violations: string[] = [];
  conflicts = 0;
  private readonly tokens = new Map<string, Token>();
  /** By token, the record. Nobody has knowingly given these up, so they must be found. */
  private readonly owed = new Map<string, string>();
  private readonly revivals = new Map<string, number>();
  private removals: Removal[] = [];

  /** A value for an edit to write. */
  newToken(record: string): string {
    const token = tokenOf(this.tokens.size + 1);
    this.tokens.set(token, { applied: 0, asked: 1, resent: false });
    this.owed.set(token, record);
    return token;
  }

  /** A user had these before their eyes, and replaced or dismissed them. */
  givenUp(tokens: Iterable<string>): void {
    for (const token of tokens) this.owed.delete(token);
  }

  /** A user asks for values that they, or someone else, asked for before. */
  askedAgain(tokens: Iterable<string>): void {
    for (const token of tokens) {
      const state = this.stateOf(token);
      state.asked++;
      state.resent = true;
      this.removals = this.removals.filter(({ line }) => line !== token);
    }
  }

  /** A user brings a deleted record back. That gives no value the right to enter a record that is not deleted. */
  revived(record: string, data: unknown): void {
    this.revivals.set(record, (this.revivals.get(record) ?? 0) + 1);
    for (const token of tokensIn(data)) this.stateOf(token).resent = true;
  }

  removed(removal: Removal): void {
    this.removals.push(removal);
  }

  /** A user has been shown a rejection of a change to this record. */
  refused(record: string, user: string): void {
    this.removals = this.removals.filter((removal) => removal.record !== record || removal.user !== user);
  }

  stored(doc: Envelope, previous: Envelope | undefined): void {
    if (doc.type === editConflict.type) {
      if (!previous) this.filed(doc.data as Conflict);
      return;
    }
    const present = doc.deleted ? new Set() : tokensIn(doc.data);
    const before = previous?.deleted === false ? tokensIn(previous.data) : new Set();
    const wasThere = ({ line }: Removal): boolean => (line ? before.has(line) : previous?.deleted === false);
    const isGone = ({ line }: Removal): boolean => (line ? !present.has(line) : doc.deleted);
    // A line that is missing while its record is deleted was not there to remove, which is as good.
    this.removals = this.removals.filter(
      (removal) => removal.record !== doc.id || !(isGone(removal) || (previous && !wasThere(removal))),
    );
    if (doc.deleted) return;

    if (previous?.deleted) {
      const allowed = this.revivals.get(doc.id) ?? 0;
      if (allowed === 0) this.violations.push(`${doc.id} was deleted, and came back unasked`);
      this.revivals.set(doc.id, allowed - 1);
    } else {
      for (const token of tokensOnlyIn(doc.data, previous?.data)) {
        const state = this.stateOf(token);
        if (++state.applied > state.asked) this.violations.push(`${token} took effect twice in ${doc.id}`);
      }
    }
    const { start, end } = doc.data as { start?: string; end?: string };
    const [time] = tokensIn({ start });
    if (time && timeOf(time).end !== end) this.violations.push(`${doc.id} has a start and an end of two edits`);
  }

  wasApplied(token: string): boolean {
    return this.stateOf(token).applied > 0;
  }

  /** With nothing left to send: `live` answers a record's data, and `elsewhere` is what waits in an inbox. */
  check(live: (record: string) => object | undefined, elsewhere: ReadonlySet<string>): void {
    for (const [token, record] of this.owed) {
      if (!elsewhere.has(token) && !tokensIn(live(record)).has(token)) {
        this.violations.push(`${token} of ${record} is lost: not stored, not knowingly replaced, and in no inbox`);
      }
    }
    for (const { record, line } of this.removals.splice(0)) {
      const stands = line ? tokensIn(live(record)).has(line) : live(record) !== undefined;
      if (stands) this.violations.push(`The removal of ${line ?? record} had no effect, and is in no inbox`);
    }
  }

  private filed({ subject, kind, path, standing, kept }: Conflict): void {
    this.conflicts++;
    const last = path.at(-1);
    const explains = ({ record, user, line }: Removal): boolean =>
      record === subject.id &&
      user === kept.mark.by &&
      (line ? path.length === 0 || isDeepStrictEqual(last, { uuid: line }) : kind === 'deleted_edited');
    this.removals = this.removals.filter((removal) => !explains(removal));

    // A whole line or record also holds values that its editor did not touch.
    if (kind !== 'value' || typeof last === 'object') return;
    if (isDeepStrictEqual(standing.value, kept.value)) this.violations.push(`${subject.id} has an empty conflict`);
    for (const token of tokensIn(kept.value)) {
      const { applied, resent } = this.stateOf(token);
      if (applied > 0 && !resent) this.violations.push(`${token} was applied, and then filed as a conflict too`);
    }
  }

  private stateOf(token: string): Token {
    const state = this.tokens.get(token);
    if (!state) throw new Error(`Nobody wrote ${token}`);
    return state;
  }
}
