import { createHash } from 'node:crypto';
import type { Snapshot } from './snapshot';

function* repeated(rows: readonly { number: string }[]): Generator<string> {
  const seen = new Set<string>();
  for (const { number } of rows) {
    if (seen.has(number)) yield `${number} was given twice`;
    seen.add(number);
  }
}

/** No number twice. Those of documents also have no gap, and each document names the hash of the one before it. */
export function* checkNumbers({ orders, documents, customers, customerNumbers }: Snapshot): Generator<string> {
  for (const rows of [orders, documents, customerNumbers]) yield* repeated(rows);
  for (const { _id } of customers) {
    const { length } = customerNumbers.filter(({ record }) => record === _id);
    if (length !== 1) yield `The customer ${_id} has ${length} numbers`;
  }

  const chainOf = ({ series, type }: (typeof documents)[number]): string =>
    `${series} ${type === 'correction' ? 'invoice' : type}`;
  const numbers = new Set(documents.map(({ number }) => number));
  const hashes = new Map(documents.map((document) => [`${chainOf(document)} ${document.count}`, document.hash]));
  for (const document of documents) {
    const { number, bytes, hash, count, previous } = document;
    const before = number.replace(/\d+$/, (digits) => String(Number(digits) - 1).padStart(4, '0'));
    if (!before.endsWith('-0000') && !numbers.has(before)) yield `${before} was skipped`;
    if (createHash('sha256').update(bytes).digest('hex') !== hash) yield `${number} has a wrong hash`;
    if (previous !== (count === 1 ? null : hashes.get(`${chainOf(document)} ${count - 1}`)))
      yield `The chain breaks before ${number}`;
  }
}
