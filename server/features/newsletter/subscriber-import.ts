import {
  addressKeyOf,
  isOut,
  listIds,
  mailingList,
  subscriber,
} from '@presshaus/shared/features/newsletter/subscriber';
import { importLabels, subscriberStateLabels } from '@presshaus/shared/features/newsletter/labels';
import {
  importedSubscriber,
  subscriberImporter,
  type ImportedSubscriber,
} from '@presshaus/shared/features/newsletter/subscriber-importer';
import { invalidField } from '@presshaus/shared/kernel/errors';
import { shortText } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { keyOfName } from '@presshaus/shared/tables/cells';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import { undoably, type ChangeLog } from '../imports/change-log';
import { storeEach, tableImport } from '../imports/import-kind';
import type { Platform } from '../../platform/platform';
import { consentOf, noteConsent } from './consents';

const options = z.object({ basis: shortText.default(''), lists: listIds }).prefault({});

async function storeOne(
  platform: Platform,
  log: ChangeLog,
  record: ImportedSubscriber,
  chosen: z.output<typeof options>,
): Promise<Stored> {
  const { records } = platform;
  const { state, confirmed, email, first_name, last_name, language } = record;
  const person = { email, first_name, last_name, language };
  const [known] = records.model.find(subscriber, 'email', email);
  const standing = consentOf(platform, email)?.state;
  const isNewlyLeft = state === 'unsubscribed' && standing !== state;
  if (standing && isOut(standing) && !isNewlyLeft)
    return { outcome: 'kept_out', note: subscriberStateLabels[standing] };
  if (state !== 'confirmed') {
    await noteConsent(platform, addressKeyOf(email), { state, source: 'import' }, log.actor);
    if (!known) await log.save(subscriber, newId(), () => person);
    return { outcome: 'kept_out', note: subscriberStateLabels[state] };
  }

  const basis = confirmed ? `${chosen.basis} (${confirmed})` : chosen.basis;
  if (!known) {
    await log.save(subscriber, newId(), () => ({ ...person, basis, lists: chosen.lists }));
    return { outcome: 'added' };
  }
  // An import fills gaps, and replaces nothing.
  const outcome = await log.save(subscriber, known.id, (stored = known.data) => ({
    ...stored,
    first_name: stored.first_name || person.first_name,
    last_name: stored.last_name || person.last_name,
    basis: stored.basis || (standing === 'confirmed' ? '' : basis),
    lists: [...new Set([...stored.lists, ...chosen.lists])],
  }));
  return { outcome };
}

/** A list that the file names is made if there is none. */
async function listsByTitle(
  { records }: Platform,
  log: ChangeLog,
  all: ImportedSubscriber[],
): Promise<Map<string, string>> {
  const ids = new Map(records.model.all(mailingList).map(({ id, data }) => [keyOfName(data.title), id]));
  for (const title of new Set(all.flatMap(({ lists = [] }) => lists))) {
    if (ids.has(keyOfName(title))) continue;
    const id = newId();
    await log.save(mailingList, id, () => ({ title }));
    ids.set(keyOfName(title), id);
  }
  return ids;
}

export const subscriberImport = tableImport({
  importer: subscriberImporter,
  record: importedSubscriber,
  options,
  allowed: (actor) => mayWrite(actor, 'create', subscriber) && mayWrite(actor, 'update', subscriber),
  store(platform, call, records, chosen) {
    const { pipeline, model } = platform.records;
    const isSettled = (email: string): boolean =>
      consentOf(platform, email)?.state === 'confirmed' && model.find(subscriber, 'email', email).length > 0;
    if (
      chosen.basis === '' &&
      records.some(({ state, basis, email }) => state === 'confirmed' && !basis && !isSettled(email))
    )
      throw invalidField('basis', importLabels.needsBasis);
    return undoably(platform, subscriberImporter.kind, call, async (log) => {
      const ids = await listsByTitle(platform, log, records);
      return storeEach(records, (each) => {
        const lists = [
          ...new Set([...chosen.lists, ...(each.lists ?? []).flatMap((title) => ids.get(keyOfName(title)) ?? [])]),
        ];
        return pipeline.hold(`subscriber ${each.email}`, () =>
          storeOne(platform, log, each, { basis: each.basis ?? chosen.basis, lists }),
        );
      });
    });
  },
});
