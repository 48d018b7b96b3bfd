import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useNavigate } from 'react-router';
import { useWorkspace } from '../../../data/hooks';
import { paths } from '../../paths';

/** Saves a body as a new draft, and opens it. */
export function useNewDraft(): (body: DocumentBody) => Promise<void> {
  const { replica } = useWorkspace();
  const navigate = useNavigate();
  return async (body) => {
    const id = newId();
    await saveRecord(replica, draft, id, null, body);
    await navigate(paths.document(body.type, id));
  };
}
