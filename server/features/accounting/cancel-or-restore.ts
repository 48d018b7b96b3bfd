import { convert, redraftOf } from '@presshaus/shared/features/accounting/conversion';
import { changeDocumentState, stateOf } from '@presshaus/shared/features/accounting/document-event';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { freeze } from '@presshaus/shared/features/accounting/issuing';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import { requireUnreplaced } from '@presshaus/shared/features/accounting/openness';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayRun, requireThat } from '@presshaus/shared/kernel/permissions';
import type { Platform } from '../../platform/platform';
import { finishOrLog, holdingDocuments } from './issue';

export type Intent = 'cancel' | 'restore';

/**
 * Answers the id of the result: an invoice's correction or new draft, or else the document itself. Without an intent,
 * it follows from the state in which the request finds the document, so two requests at once do the same thing once.
 */
export async function cancelOrRestore(platform: Platform, actor: Actor, id: string, given?: Intent): Promise<string> {
  const { records, commands } = platform;
  const subject = found(records.model.get(issuedDocument, id));
  requireThat(actor, mayRun(actor, changeDocumentState, subject));
  if (subject.data.type === 'correction') throw conflict(accountingLabels.hasNoState);

  if (subject.data.type === 'invoice') {
    const intent = given ?? (new Family(records.model).isVoid(id) ? 'restore' : 'cancel');
    return holdingDocuments(platform, () => (intent === 'cancel' ? cancel : restore)(platform, actor, id));
  }
  const intent = given ?? (stateOf(records.model, id) === 'active' ? 'cancel' : 'restore');
  const state = intent === 'cancel' ? 'cancelled' : 'active';
  await commands.run(changeDocumentState, { actor, subjectId: id, input: { state } });
  return id;
}

/** No draft is stored on the way, so a crash leaves either the whole correction or nothing. */
async function cancel(platform: Platform, actor: Actor, id: string): Promise<string> {
  const { records, clock } = platform;
  const family = new Family(records.model);
  if (family.isVoid(id)) {
    const corrections = family.descendants(id, 'correction');
    return found(
      corrections.sort((a, b) => a.created.at.localeCompare(b.created.at) || a.data.count - b.data.count).at(-1),
    ).id;
  }
  const data = await convert(records, [id], 'correction');
  const mark = { at: clock(), by: actor.id, name: actor.name };
  const frozen = freeze(records.model, { id: newId(), data, created: mark, updated: mark }, MAIN_SERIES, mark.at);
  await records.step(actor).create(issuedDocument, frozen.data, frozen.id);
  await finishOrLog(platform, frozen.id);
  return frozen.id;
}

async function restore({ records }: Platform, actor: Actor, id: string): Promise<string> {
  const family = new Family(records.model);
  if (!family.isVoid(id)) return id;
  const body = redraftOf(contentOf(found(await records.get(issuedDocument, id)).data));
  const firstDraft = found(body.replaces);
  requireUnreplaced(family, firstDraft);
  const [waiting] = records.model.find(draft, 'replaces', firstDraft);
  return (waiting ?? (await records.as(actor).create(draft, body))).id;
}
