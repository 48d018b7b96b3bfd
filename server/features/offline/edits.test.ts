import { draft } from '@presshaus/shared/features/accounting/draft';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { settleConflict } from '@presshaus/sync/replica/conflicts';
import { removeRecord, saveRecord, settleRefusal } from '@presshaus/sync/replica/outbox';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Office } from './testing/office';

let office, anna, bernd, line, id;
beforeEach(async () => {
  office = await Office.open();
  anna = (await office.staff('Anna')).device;
  ({ device: bernd, line } = await office.staff('Bernd', { clock: () => addMinutes(office.clock(), 60) }));
  id = await office.sharedDraft(anna, bernd);
});
afterEach(() => office.close());

const note = (device, text) => device.edit(draft, id, () => ({ note: text }));
const remove = (device) => removeRecord(device.replica, draft, device.row(draft, id));
const shown = () => [anna, bernd].map(({ replica }) => replica.view.row(draft, id)?.data.note);
const inbox = (device) => device.replica.view.rows(editConflict);
const choose = async (device, choice) => {
  await settleConflict(device.replica, inbox(device)[0], choice);
  await office.sync(anna, bernd);
};

describe('one field on two devices', () => {
  test.each([
    ['standing', 'of Anna'],
    ['kept', 'of Bernd'],
  ])('the inbox has both values with who and when, and choosing %s settles it', async (choice, result) => {
    await note(bernd, 'of Bernd');
    const typedAt = bernd.replica.outbox[0].operation.at;
    await note(anna, 'of Anna');
    await anna.sync();
    const storedAt = anna.row(draft, id).updated.at;
    await anna.edit(draft, id, () => ({ reference: 'later' }));
    await office.sync(anna, bernd);

    expect(shown()).toEqual(['of Anna', 'of Anna']);
    expect(inbox(anna).map(({ data }) => data)).toMatchObject([
      {
        path: ['note'],
        standing: { value: 'of Anna', mark: { name: 'Anna', at: storedAt } },
        kept: { value: 'of Bernd', mark: { name: 'Bernd', at: typedAt } },
      },
    ]);
    await choose(anna, choice);
    expect([...shown(), ...inbox(bernd)]).toEqual([result, result]);
  });

  test('someone who went on typing has only their last value in the inbox', async () => {
    await note(anna, 'of Anna');
    await note(bernd, 'first');
    await bernd.create(resource, { title: 'Presse' });
    await note(bernd, 'second');
    await office.sync(anna, bernd);
    expect(office.all(editConflict).map(({ kept }) => kept.value)).toEqual(['second']);
  });
});

describe('edit against delete', () => {
  test('a deleted draft does not come back by itself, and the edit can be recovered', async () => {
    await remove(anna);
    await note(bernd, 'typed offline');
    await office.sync(anna, bernd);
    expect(shown()).toEqual([undefined, undefined]);
    expect(inbox(bernd)).toMatchObject([{ data: { kind: 'edited_deleted', standing: { mark: { name: 'Anna' } } } }]);
    await choose(bernd, 'kept');
    expect(shown()).toEqual(['typed offline', 'typed offline']);
  });

  test('an edited draft is not deleted by someone who has not seen the edit, until they say so again', async () => {
    await note(anna, 'new');
    await remove(bernd);
    await office.sync(anna, bernd);
    expect([...shown(), inbox(bernd)[0].data.kind]).toEqual(['new', 'new', 'deleted_edited']);
    await choose(bernd, 'kept');
    expect(shown()).toEqual([undefined, undefined]);
  });

  test('what is done after an undo counts, even if the deletion never took effect', async () => {
    await note(anna, 'new');
    const { data } = bernd.row(draft, id);
    await remove(bernd);
    await saveRecord(bernd.replica, draft, id, null, data);
    await bernd.edit(draft, id, () => ({ items: [] }));
    await office.sync(anna, bernd);
    expect(office.all(draft)).toMatchObject([{ note: 'new', items: [] }]);
  });
});

describe('a broken sync', () => {
  test('a failed upload stays unsent until all three drafts are on the server', async () => {
    const ids = [id, await office.sharedDraft(bernd), await office.sharedDraft(bernd)];
    for (const each of ids) await bernd.edit(draft, each, () => ({ note: 'edited' }));
    const unsent = () => ids.map((each) => bernd.row(draft, each).unsent);
    line.state = 'down';
    await expect(bernd.sync()).rejects.toMatchObject({ code: 'unavailable' });
    line.state = 'up';
    await office.syncUntil(bernd, ids[2]);
    bernd = office.own(await bernd.restart());
    expect(unsent()).toEqual([true, true, true]);
    await bernd.sync();
    expect(unsent()).toEqual([false, false, false]);
    expect(office.all(draft).map((data) => data.note)).toEqual(['edited', 'edited', 'edited']);
  });

  test('a clock that is an hour fast neither stops an edit nor wins against a later one', async () => {
    await note(bernd, 'fast');
    await office.sync(bernd, anna);
    expect(shown()).toEqual(['fast', 'fast']);
    await note(anna, 'later');
    await office.sync(anna, bernd);
    expect([...shown(), ...inbox(anna)]).toEqual(['later', 'later']);
  });

  test.each(['its answer is lost', 'the server crashes before the receipt'])(
    'an edit is not applied again over its undoing when %s',
    async (fault) => {
      await note(bernd, 'once');
      if (fault.includes('answer')) {
        line.state = 'losing answers';
        await expect(bernd.sync()).rejects.toThrow();
        line.state = 'up';
      } else await office.syncUntil(bernd, 'receipt:');
      await office.server.restart();
      await anna.sync();
      expect(anna.row(draft, id).data.note).toBe('once');
      await note(anna, '');
      await office.sync(anna, bernd);
      expect([...shown(), ...inbox(anna)]).toEqual(['', '']);
    },
  );

  test('an edit that filed a conflict before a crash is kept whole if its record is deleted before the repeat', async () => {
    const at = (hour) => `2027-03-01T${hour}:00:00.000Z`;
    const plan = await anna.create(productionPlan, { title: 'Füllen', start: at(10), end: at(12) });
    await office.sync(anna, bernd);
    await anna.edit(productionPlan, plan, () => ({ end: at(13) }));
    await anna.sync();
    await bernd.edit(productionPlan, plan, () => ({ end: at(14), note: 'bring corks' }));
    await office.syncUntil(bernd, plan);
    await removeRecord(anna.replica, productionPlan, anna.row(productionPlan, plan));
    await office.sync(anna, bernd);
    expect(office.all(editConflict).map(({ kept }) => kept.value.note)).toContain('bring corks');
  });
});

test('a rejection keeps its text and reason, blocks nothing, and can be sent again', async () => {
  await note(bernd, 'my text');
  await bernd.create(resource, { title: 'Presse' });
  await office.setProfiles(bernd, []);
  await bernd.sync();
  bernd = office.own(await bernd.restart());
  const refusal = { outcome: 'rejected', reason: errorLabels.noPermission };
  expect(bernd.replica.outbox).toMatchObject([{ operation: { value: { note: 'my text' } }, refusal }]);
  expect([...shown(), office.all(resource).length]).toEqual(['', '', 1]);

  await office.setProfiles(bernd, ['office']);
  await settleRefusal(bernd.replica, bernd.replica.outbox[0].operation.id, (same) => same);
  await office.sync(bernd, anna);
  expect([...shown(), ...bernd.replica.outbox]).toEqual(['my text', 'my text']);
});

test('half an emoji, which CouchDB cannot store, blocks nothing', async () => {
  await office.editOnServer(id, { note: 'Zum Wohl \udf77' });
  await note(bernd, 'Prost \ud83c');
  await bernd.create(resource, { title: 'Presse \ud83c 🍷 \\ud83c' });
  await office.sync(anna, bernd);
  expect(office.all(editConflict)).toMatchObject([
    { standing: { value: 'Zum Wohl \ufffd' }, kept: { value: 'Prost \ufffd' } },
  ]);
  expect(office.all(resource)).toMatchObject([{ title: 'Presse \ufffd 🍷 \\ud83c' }]);
});
