import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useMemo } from 'react';
import { useRows, useWorkspace } from '../../data/hooks';

/** A draft that this device has issued stays in the replica until the server removes it, but is done with. */
export function useOpenDrafts(): readonly Row<DocumentBody>[] {
  const { view } = useWorkspace().replica;
  const [drafts, issued] = [useRows(draft), useRows(issuedDocument)];
  return useMemo(
    () =>
      issued.length > 0 ? drafts.filter(({ id }) => view.where(issuedDocument, 'draft', id).length === 0) : drafts,
    [view, drafts, issued],
  );
}
