import {
  bankTransaction,
  mayBook,
  sumKeyOf,
  transactionIdOf,
  type BankTransaction,
} from '@presshaus/shared/features/books/bank/bank-transaction';
import { bankLabels } from '@presshaus/shared/features/books/bank/labels';
import { Candidates } from '@presshaus/shared/features/books/bank/matching/candidates';
import { suggest } from '@presshaus/shared/features/books/bank/matching/suggest';
import { bankImporter } from '@presshaus/shared/features/books/bank/reading/bank-importer';
import { statementLine, type StatementLine } from '@presshaus/shared/features/books/bank/reading/statement-line';
import { twinOf } from '@presshaus/shared/features/books/bank/twins';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import { text } from '@presshaus/shared/kernel/labels';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import { tableImport } from '../../imports/import-kind';
import type { Platform } from '../../../platform/platform';
import { atTheBank, book } from './bookings';

type Placed = Stored & { added?: Row<BankTransaction> };

/** Decides for the whole batch before it writes, so that its new transactions reach the disk together. */
async function place({ records }: Platform, actor: Actor, lines: StatementLine[], file: string): Promise<Placed[]> {
  const [{ model }, writer] = [records, records.step(actor)];
  const [seen, claimed] = [new Set<string>(), new Set<string>()];
  const sameSums = new Map<string, Row<BankTransaction>[]>();
  const unclaimed = (line: StatementLine): Row<BankTransaction>[] => {
    const key = sumKeyOf(line);
    if (!sameSums.has(key))
      sameSums.set(
        key,
        model.find(bankTransaction, 'sum', key).filter(({ data }) => data.layout !== line.layout && !data.twin),
      );
    return sameSums.get(key)?.filter(({ id }) => !claimed.has(id)) ?? [];
  };
  const writes = lines.map((line): (() => Promise<Placed> | Placed) => {
    const id = transactionIdOf(line);
    const isKnown =
      seen.has(id) || model.versionOf(id) !== undefined || model.find(bankTransaction, 'alias', id).length > 0;
    if (isKnown) return () => ({ outcome: 'unchanged' });
    seen.add(id);
    const like = twinOf(line, unclaimed(line));
    if (like?.isSure) {
      claimed.add(like.twin.id);
      return async () => {
        await writer.update(bankTransaction, like.twin.id, (data) => ({
          ...data,
          aliases: [...data.aliases, { id, layout: line.layout }],
        }));
        return { outcome: 'unchanged', note: bankLabels.knownFrom(like.twin.data.file) };
      };
    }
    return async () => {
      const added = await writer.create(bankTransaction, { ...line, file, twin: like?.twin.id ?? null }, id);
      return { outcome: 'added', added, ...(like && { note: bankLabels.twin }) };
    };
  });
  return Promise.all(writes.map(async (write) => write()));
}

/** Only new transactions are booked, so that importing a file again does not repeat what staff have undone. */
export function storeTransactions(
  platform: Platform,
  actor: Actor,
  lines: StatementLine[],
  file: string,
): Promise<Stored[]> {
  return atTheBank(platform, async () => {
    const placed = await place(platform, actor, lines, file);
    let candidates: Candidates | undefined;
    const results: Stored[] = [];
    for (const { added, ...stored } of placed) {
      results.push(stored);
      if (!added || added.data.amount < 0) continue;
      const [best] = suggest((candidates ??= new Candidates(platform.records.model)), added);
      if (best?.action !== 'book' || !best.isSure) continue;
      try {
        await book(platform, actor, added, best.input);
        const numbers = best.items.map(({ number }) => number).join(', ');
        Object.assign(stored, { outcome: 'booked', note: text(numbers, numbers) });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        stored.note = error.text;
      }
      candidates.refresh();
    }
    return results;
  });
}

export const bankImport = tableImport({
  importer: bankImporter,
  record: statementLine,
  options: z.object({}).prefault({}),
  allowed: mayBook,
  store: (platform, { actor, run }, lines) => storeTransactions(platform, actor, lines, run.file),
});
