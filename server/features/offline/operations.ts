import { offlineLabels } from '@presshaus/shared/offline/labels';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { AppError } from '@presshaus/shared/kernel/errors';
import { storedText } from '@presshaus/shared/kernel/fields';
import type { Sender } from '@presshaus/sync/gateway/gateway';
import { migrateOperation, outcomes, type Operation, type Result } from '@presshaus/sync/protocol/operation';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { applyEdit } from './edits';
import type { Keeper } from './keeper';
import { runQueuedCommand } from './queued-commands';
import { DONE, resultOf } from './results';

const receipt = definePrivate({
  type: 'receipt',
  schema: z.object({ outcome: z.enum(outcomes), reason: storedText.nullable(), at: z.string() }),
});

/** An edit that is repeated later than this is merged again, which at worst files a needless conflict. */
const RECEIPT_DAYS = 400;
const DAY_MS = 86_400_000;

/**
 * Applies each operation once. A receipt answers a repeated push. For a crash between the effect and its receipt,
 * an edit has its stamp in the record, a command its own record, and a handed-over record its hash.
 */
export class Operations {
  constructor(
    private readonly platform: Platform,
    private readonly keepers: readonly Keeper[],
  ) {
    const { jobs, privateData, clock } = platform;
    jobs.every(DAY_MS, 'old receipts', () => {
      const limit = addMinutes(clock(), -RECEIPT_DAYS * 24 * 60);
      return privateData.removeWhere(receipt, ({ at }) => at < limit);
    });
  }

  async apply(sender: Sender, operation: Operation): Promise<Result> {
    const { privateData, clock, log } = this.platform;
    let result = DONE;
    await privateData.update(receipt, operation.id, async (stored) => {
      result = stored ?? (await resultOf(log, () => this.perform(sender, operation)));
      // Refusing one sender must not refuse the device that handed the record over.
      const isFinal = operation.kind !== 'handover' || result.outcome === 'done';
      return stored ?? (isFinal ? { ...result, at: clock() } : undefined);
    });
    return { outcome: result.outcome, reason: result.reason };
  }

  async wasDone(operationId: string): Promise<boolean> {
    return (await this.platform.privateData.get(receipt, operationId))?.outcome === 'done';
  }

  private async perform(sender: Sender, sent: Operation): Promise<Result> {
    const entity = this.platform.registry.entity(sent.type);
    if (!entity) throw new AppError('invalid', offlineLabels.unknownKind);
    const operation = migrateOperation(entity, sent);
    // An earlier attempt may have stored more than the server was told.
    await this.platform.records.certain();

    if (operation.kind === 'command') return runQueuedCommand(this.platform, sender.actor(), operation);
    if (operation.kind === 'handover') {
      const keeper = this.keepers.find((candidate) => candidate.entity === entity);
      if (!keeper) throw new AppError('invalid', offlineLabels.unknownKind);
      await keeper.receive(sender, operation.value);
    } else {
      await applyEdit(this.platform, sender.actor(), sender.device, entity, operation);
    }
    return DONE;
  }
}
