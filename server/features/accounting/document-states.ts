import { changeDocumentState, documentEvent } from '@presshaus/shared/features/accounting/document-event';
import { requireStateChange } from '@presshaus/shared/features/accounting/document-state-change';
import { bookOf } from '@presshaus/shared/features/accounting/document-types';
import { Family } from '@presshaus/shared/features/accounting/family';
import { derivedId } from '@presshaus/shared/kernel/ids';
import type { Platform } from '../../platform/platform';
import { holdingDocuments } from './issue';

export function handleDocumentStates(platform: Platform): void {
  const { commands, records } = platform;
  commands.handle(changeDocumentState, {
    isDone(id, { state }) {
      const member = new Family(records.model).member(id);
      const hasState = member !== undefined && bookOf(member.type) !== 'invoice';
      return hasState && member.state === state;
    },
    run: ({ actor, subject: { id }, input: { state } }) =>
      holdingDocuments(platform, () => {
        requireStateChange(new Family(records.model), id, state);
        const earlier = records.model.find(documentEvent, 'document', id);
        const count = Math.max(0, ...earlier.map(({ data }) => data.count)) + 1;
        return records.step(actor).create(documentEvent, { document: id, count, state }, derivedId('event', id, count));
      }),
  });
}
