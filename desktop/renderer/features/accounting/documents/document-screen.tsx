import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useReplica } from '../../../data/hooks';
import { EditorRoute } from '../../../kit/editor/editor-route';
import { paths } from '../../paths';
import { DraftEditor } from './draft-editor';
import { IssuedPage } from './issued-page';

/** A draft's address leads to its document once it is issued, by whomever. `type` is that of a new one. */
export function DocumentScreen({ type }: { type: DocumentType }): ReactNode {
  const { id = '' } = useParams();
  const issued = useReplica(({ view }) => view.row(issuedDocument, id) ?? view.where(issuedDocument, 'draft', id)[0]);
  const actual = useReplica(({ view }) => (issued ? contentOf(issued.data) : view.row(draft, id)?.data)?.type ?? type);

  // A link that knows only the id comes in by the invoices' address.
  if (paths.documents(actual) !== paths.documents(type)) return <Navigate to={paths.document(actual, id)} replace />;
  if (issued) return <IssuedPage key={issued.id} row={issued} />;
  return <EditorRoute entity={draft}>{(draftId) => <DraftEditor id={draftId} type={type} />}</EditorRoute>;
}
