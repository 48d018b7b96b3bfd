import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { device, renameDevice } from '@presshaus/shared/offline/device';
import { found } from '@presshaus/shared/kernel/errors';
import { mayRun } from '@presshaus/shared/kernel/permissions';
import { issueOnDevice, ownSeries } from '@presshaus/sync/replica/device-issuing';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { rowsOf } from './editing';
import type { Seat, World } from './world';

/** Notes the command that the device has just queued. */
export function noteCommand(world: World, seat: Seat, tookEffect: () => boolean, isSoleCause = false): void {
  const { operation } = found(seat.device.replica.outbox.at(-1));
  if (operation.kind !== 'command') throw new Error('The command is not in the outbox');
  world.commands.set(operation.id, { id: operation.id, name: operation.name, tookEffect, isSoleCause });
  world.count('commands');
}

export async function issue(world: World, seat: Seat): Promise<void> {
  const { replica } = seat.device;
  const row = world.random.pick(rowsOf(seat, draft));
  if (!row || !mayRun(replica.actor, issueDocument, row)) return;
  if (row.data.items.length === 0 || replica.view.where(issuedDocument, 'draft', row.id).length > 0) return;

  if (ownSeries(replica) && world.random.chance(0.6)) {
    world.issues.issuedOnDevice(seat.device.row(issuedDocument, await issueOnDevice(replica, row)).data);
  } else {
    world.issues.askedToIssue(row.id, row.data);
    await sendCommand(replica, issueDocument, row, {});
    noteCommand(world, seat, () => world.issues.isIssued(row.id));
  }
}

/** Each new name is a token, so a second run of the command would show. Both admins rename the same two devices. */
export async function rename(world: World, seat: Seat): Promise<void> {
  const { replica } = seat.device;
  const row = replica.view.row(device, found(world.seats[world.random.below(2)]).device.replica.state.device.id);
  if (!row) return;
  const name = world.edits.newToken(row.id);
  world.edits.givenUp([name]);
  await sendCommand(replica, renameDevice, row, { name });
  noteCommand(world, seat, () => world.edits.wasApplied(name), true);
}
