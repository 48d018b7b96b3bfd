import { offlineLabels } from '@presshaus/shared/offline/labels';
import { quarantinedWork, reviewQuarantined } from '@presshaus/shared/offline/quarantine';
import { AppError, conflict } from '@presshaus/shared/kernel/errors';
import { derivedId, uuidFrom } from '@presshaus/shared/kernel/ids';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Sender } from '@presshaus/sync/gateway/gateway';
import { operation as operationSchema, type Operation } from '@presshaus/sync/protocol/operation';
import type { Platform } from '../../platform/platform';
import type { Operations } from './operations';

/** A revoked device needs no login, so what it can make the server store is limited. */
const MAX_PER_DEVICE = 5000;

export class Quarantine {
  constructor(
    private readonly platform: Platform,
    private readonly operations: Operations,
  ) {
    const { commands, records } = platform;
    commands.handle(reviewQuarantined, {
      isDone: (id) => records.model.get(quarantinedWork, id) === undefined,
      async run({ id, actor, subject, input }) {
        if (input.accept) {
          const sent = validate(operationSchema, subject.data.operation);
          // This command holds its subject, so an operation on the quarantine itself could wait for ever.
          if (records.model.get(quarantinedWork, sent.record)) throw conflict(errorLabels.unchangeable);
          const sender = { device: subject.data.device, revoked: true, actor: () => actor };
          // It becomes the admin's own operation, with an id that is the same if this command is run again.
          const result = await operations.apply(sender, { ...sent, id: uuidFrom(`accepted:${id}`) });
          if (result.outcome !== 'done') throw conflict(result.reason ?? errorLabels.unknown);
        }
        await records.step(actor).remove(quarantinedWork, subject.id);
      },
    });
  }

  /** Takes in the unsent work of a revoked device. An invoice is stored at once: a customer already holds it. */
  async receive(sender: Sender, operation: Operation): Promise<void> {
    if (operation.kind === 'handover') await this.operations.apply(sender, operation);
    if (!(await this.operations.wasDone(operation.id))) await this.hold(sender, operation);
  }

  async hold(sender: Sender, operation: Operation): Promise<void> {
    const { records } = this.platform;
    if (records.model.find(quarantinedWork, 'device', sender.device).length >= MAX_PER_DEVICE) {
      throw new AppError('too_many', offlineLabels.quarantineFull);
    }
    const data = { device: sender.device, operation };
    await records.step(sender.actor()).ensure(quarantinedWork, data, derivedId('quarantined', operation.id));
  }
}
