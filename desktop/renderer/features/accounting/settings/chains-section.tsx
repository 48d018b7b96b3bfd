import { Button, Text } from '@mantine/core';
import { chainFaults, faultLabels, type ChainFault } from '@presshaus/shared/features/accounting/chain-check';
import { bookOf, books } from '@presshaus/shared/features/accounting/document-types';
import {
  chainOf,
  contentOf,
  issuedDocument,
  type Issued,
  type IssuedContent,
} from '@presshaus/shared/features/accounting/issued-document';
import { MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import { restore } from '@presshaus/shared/features/backup/restore';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useMemo, useState, type ReactNode } from 'react';
import { useReplica, useRows } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { attempt } from '../../../kit/notify';
import { Hint, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { bookLabels, labels } from './labels';

const FAULTS_SHOWN = 5;

interface Chain {
  key: string;
  last: IssuedContent;
  documents: Issued[];
}

function chainsOf(rows: readonly Row<Issued>[]): Chain[] {
  const chains = new Map<string, Chain>();
  for (const { data } of rows) {
    const content = contentOf(data);
    const chain = chains.get(chainOf(content)) ?? { key: chainOf(content), last: content, documents: [] };
    if (content.count > chain.last.count) chain.last = content;
    chain.documents.push(data);
    chains.set(chain.key, chain);
  }
  const rank = ({ last }: Chain): number => books.indexOf(bookOf(last.type)) * 2 + Number(last.series !== MAIN_SERIES);
  return [...chains.values()].sort((a, b) => rank(a) - rank(b) || a.key.localeCompare(b.key));
}

export function ChainsSection(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const rows = useRows(issuedDocument);
  const gaps = useRows(restore).flatMap(({ data }) => data.gaps);
  const isComplete = useReplica((replica) => replica.isComplete(issuedDocument));
  const chains = useMemo(() => chainsOf(rows), [rows]);
  // By the chain as it was checked, so that a result never vouches for a document that came later.
  const [results, setResults] = useState(new Map<Chain, ChainFault[]>());
  const [isChecking, setChecking] = useState(false);

  const check = async (): Promise<void> => {
    setChecking(true);
    const checked = new Map<Chain, ChainFault[]>();
    for (const chain of chains) {
      // Lets the page draw between chains.
      await new Promise((resolve) => setTimeout(resolve));
      setResults(new Map(checked.set(chain, chainFaults(chain.documents, gaps))));
    }
  };
  const button = (
    <Button
      disabled={!isComplete}
      loading={isChecking}
      onClick={() => attempt(() => check().finally(() => setChecking(false)))}
    >
      {t(labels.check)}
    </Button>
  );

  return (
    <Section title={t(labels.chains)} actions={chains.length > 0 && button}>
      <Hint>{t(isComplete ? labels.chainsHint : labels.incomplete)}</Hint>
      {chains.length === 0 && isComplete && <Hint>{t(labels.noChains)}</Hint>}
      {chains.length > 0 && (
        <SmallTable
          items={chains}
          keyOf={({ key }) => key}
          columns={[
            { label: labels.book, cell: ({ last }) => t(bookLabels[bookOf(last.type)]) },
            {
              label: labels.series,
              cell: ({ last }) => (last.series === MAIN_SERIES ? t(labels.mainSeries) : last.series),
            },
            {
              label: labels.count,
              wideOnly: true,
              align: 'end',
              cell: ({ documents }) => formatNumber(documents.length, language),
            },
            { label: labels.lastNumber, cell: ({ last }) => <span className="figures">{last.number}</span> },
            { label: labels.result, cell: (chain) => <Result faults={results.get(chain)} /> },
          ]}
        />
      )}
    </Section>
  );
}

function Result({ faults }: { faults: readonly ChainFault[] | undefined }): ReactNode {
  const t = useText();
  if (!faults) return '–';
  if (faults.length === 0) return t(labels.sound);
  const shown = faults.slice(0, FAULTS_SHOWN).map(({ kind, number }) => faultLabels[kind](number));
  const more = faults.length > FAULTS_SHOWN ? [labels.moreFaults(faults.length - FAULTS_SHOWN)] : [];
  const isDamaged = faults.some(({ kind }) => kind !== 'confirmed_gap');
  return (
    <Text size="sm" c={isDamaged ? 'var(--mantine-color-error)' : undefined} role="alert">
      {[...shown, ...more].map(t).join(' ')}
    </Text>
  );
}
