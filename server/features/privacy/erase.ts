import { user } from '@presshaus/shared/features/identity/user';
import { privacyLabels } from '@presshaus/shared/features/privacy/labels';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { versionOf } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { validate } from '@presshaus/shared/kernel/validation';
import { rowOf } from '@presshaus/sync/protocol/envelope';
import { z } from 'zod';
import { importBatch } from '../imports/change-log';
import { forgetChanges } from '../imports/forget-changes';
import { keyOfUser } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { audit } from '../identity/audit';
import { removeAccount } from '../identity/user-commands';
import { eraseNewsletterData } from '../newsletter/personal-data';
import { recordsOf } from './find-records';
import { holdings } from './holdings';
import { mentions, person, type Person } from './person';
import { contentsNamedIn, dropRemains, purge } from './purge';

/** The commit point. Half way through, the links by which the records were found are gone, so the list is kept. */
const erasure = definePrivate({
  type: 'erasure',
  schema: z.object({
    who: person,
    erase: z.array(z.string()),
    blank: z.array(z.string()),
    /** File contents. `unnamedContents` knows the field by this name. */
    to_remove: z.array(z.string()),
  }),
});
type Erasure = z.output<typeof erasure.schema>;

/** Private data that stays: Stripe's calls must be repeatable, and these hold ids, not people. */
const KEPT_PRIVATE = [
  'erasure',
  'secret',
  'document_pdf',
  'stripe_refund_call',
  'job',
  'device_access',
  'issue_checkpoint',
];

function blank({ records }: Platform, id: string, who: Person): Promise<void> {
  return records.pipeline.hold(id, () =>
    records.pipeline.restore(id, (stored) => {
      const holding = holdings.find(({ entity }) => entity.type === stored?.type);
      if (!stored || stored.deleted || !holding?.blank) return Promise.resolve(undefined);
      const data = validate(holding.entity.schema, holding.blank(rowOf(holding.entity, stored).data, who, id));
      const [created, updated] = [stored.created, stored.updated].map((mark) =>
        who.users.includes(mark.by) ? { ...mark, name: '' } : mark,
      );
      return Promise.resolve({
        ...stored,
        ...(created && updated && { created, updated }),
        data,
        v: versionOf(holding.entity),
        authors: {},
      });
    }),
  );
}

/** Carts, lists, open links and the like: by their key, or by what they name. */
async function erasePrivateData({ store, privateData }: Platform, { who, erase }: Erasure): Promise<void> {
  const keys = new Set([...who.users, ...who.users.map(keyOfUser), ...erase]);
  for await (const { _id, type, data } of store.private.scan<{ type: string; data: object }>()) {
    const id = _id.slice(type.length + 1);
    const isTheirs = keys.has(id) || mentions(data, who.emails, new Set(who.users));
    if (isTheirs && !KEPT_PRIVATE.includes(type) && type !== importBatch.type) await privateData.drop(type, id);
  }
}

/** An import keeps earlier versions, and undoing it would bring them back. */
function eraseImported(platform: Platform, { who, erase, blank: blanked }: Erasure): Promise<void> {
  const [touched, ids] = [new Set([...erase, ...blanked]), new Set([...who.users, ...who.customers])];
  return forgetChanges(platform, ({ id, before }) => touched.has(id) || mentions(before, who.emails, ids));
}

async function carryOut(platform: Platform, id: string, plan: Erasure): Promise<void> {
  for (const record of plan.blank) await blank(platform, record, plan.who);
  await Promise.all(plan.erase.map((record) => purge(platform, record)));
  for (const email of plan.who.emails) await eraseNewsletterData(platform, email);
  await erasePrivateData(platform, plan);
  await eraseImported(platform, plan);
  // The plan names the person, so it goes before the old versions do. What is left of it names nobody.
  await platform.privateData.put(erasure, id, {
    ...plan,
    who: { emails: [], users: [], customers: [] },
    erase: [],
    blank: [],
  });
  await dropRemains(platform, plan.to_remove);
  await platform.privateData.remove(erasure, id);
}

export function erasePerson(platform: Platform, actor: Actor, who: Person): Promise<number> {
  const { records, privateData } = platform;
  return records.pipeline.hold('erasure', async () => {
    const open = (await recordsOf(platform, who)).find(({ fate }) => fate === 'open');
    if (open) throw conflict(privacyLabels.stillOpen(open.entity.title(open.row.data)));
    for (const id of who.users) if (records.model.get(user, id)) await removeAccount(platform, actor, id);

    const found = await recordsOf(platform, who);
    const idsOf = (fate: string): string[] => found.flatMap((each) => (each.fate === fate ? each.row.id : []));
    const hashes = found.flatMap(({ fate, row }) => (fate === 'erase' ? contentsNamedIn(row.data) : []));
    const [id, plan] = [newId(), { who, erase: idsOf('erase'), blank: idsOf('blank'), to_remove: hashes }];
    await privateData.put(erasure, id, plan);
    const count = plan.erase.length + plan.blank.length;
    await audit(
      platform,
      who.users.includes(actor.id) ? { ...actor, name: '' } : actor,
      'privacy',
      privacyLabels.erasedPerson(count),
    );
    await carryOut(platform, id, plan);
    return count;
  });
}

export async function finishErasures(platform: Platform): Promise<void> {
  for await (const { id, data } of platform.privateData.scan(erasure)) await carryOut(platform, id, data);
}
