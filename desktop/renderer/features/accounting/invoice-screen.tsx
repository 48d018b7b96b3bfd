import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useReplica } from '../../data/hooks';
import { EditorRoute } from '../../kit/editor/editor-route';
import { DraftEditor } from './draft-editor';
import { IssuedPage } from './issued-page';

/** A draft's address leads to its invoice once it is issued, by whomever. */
export function InvoiceScreen(): ReactNode {
  const { id = '' } = useParams();
  const issued = useReplica(({ view }) => view.row(issuedDocument, id) ?? view.where(issuedDocument, 'draft', id)[0]);
  if (issued) return <IssuedPage key={issued.id} row={issued} />;
  return <EditorRoute entity={draft}>{(draftId) => <DraftEditor id={draftId} />}</EditorRoute>;
}
