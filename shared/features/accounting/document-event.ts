import { z } from 'zod';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { recordId } from '../../kernel/fields';
import type { SummaryReader } from '../../kernel/record-reader';
import type { Transitions } from '../../kernel/transitions';
import { issuedDocument } from './issued-document';
import { accountingLabels } from './labels';

/** A cancelled document covers nothing any more. A closed one still does, but nothing more is expected of it. */
const documentState = z.enum(['active', 'cancelled', 'closed']);
export type DocumentState = z.output<typeof documentState>;

export const documentTransitions = {
  active: ['cancelled', 'closed'],
  cancelled: ['active'],
  closed: ['active'],
} as const satisfies Transitions<DocumentState>;

/** An issued offer, order or delivery note moved to a state. An invoice has none: it is cancelled by a correction. */
export const documentEvent = defineEntity({
  type: 'document_event',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: z.object({ document: recordId, count: z.int().positive(), state: documentState }),
  name: accountingLabels.event,
  title: ({ document }) => document,
  indexes: ({ document }) => ({ document }),
});

export function stateOf(model: SummaryReader, document: string): DocumentState {
  const events = model.find(documentEvent, 'document', document).map(({ data }) => data);
  return events.sort((a, b) => b.count - a.count)[0]?.state ?? 'active';
}

export const changeDocumentState = defineCommand({
  name: 'document.change_state',
  label: accountingLabels.changeState,
  subject: issuedDocument,
  input: z.object({ state: documentState }),
});
