import { isItem, type DocumentLine } from '@presshaus/shared/features/accounting/document-line';
import { conversions } from '@presshaus/shared/features/accounting/document-types';
import type { IssuedContent } from '@presshaus/shared/features/accounting/issued-document';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { formatNumber, roundQuantity } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { useFamily } from '../use-family';
import { coveredLabels, documentLabels } from './labels';

/** How much of each line later documents cover. It is left out while there are none. */
export function LineProgress({ id, content }: { id: string; content: IssuedContent }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const family = useFamily();
  const types = conversions[content.type];
  if (!types.some((type) => family.descendants(id, type).length > 0)) return null;

  const covered = (line: DocumentLine, type: (typeof types)[number]): string => {
    const facts = family.line({ document: id, line: line.uuid });
    return formatNumber(facts ? roundQuantity(line.amount - family.open(id, facts, type)) : 0, language);
  };
  return (
    <Section title={t(documentLabels.progress)}>
      <div style={{ maxHeight: 360, overflowY: 'auto' }} tabIndex={0}>
        <SmallTable
          items={content.items.filter(isItem)}
          keyOf={({ uuid }) => uuid}
          columns={[
            { label: documentFields.title, cell: ({ title }) => title },
            { label: documentFields.amount, align: 'end', cell: ({ amount }) => formatNumber(amount, language) },
            ...types.map((type) => ({
              label: coveredLabels[type],
              align: 'end' as const,
              cell: (line: DocumentLine) => covered(line, type),
            })),
          ]}
        />
      </div>
    </Section>
  );
}
