import { commandRun } from '@presshaus/shared/features/offline/command-run';
import { offlineLabels } from '@presshaus/shared/features/offline/labels';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { AppError } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { canonicalJson } from '@presshaus/shared/kernel/json';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import type { OperationOf, Result } from '@presshaus/sync/protocol/operation';
import type { Platform } from '../../platform/platform';
import { DONE, resultOf } from './results';

/** Runs a device's command once. Its record is written first, so that a run which a crash cut short is known as one. */
export async function runQueuedCommand(platform: Platform, actor: Actor, op: OperationOf<'command'>): Promise<Result> {
  const { registry, records, commands, log } = platform;
  const command = registry.command(op.name);
  if (command?.subject.type !== op.type) throw new AppError('invalid', offlineLabels.unknownKind);
  const id = derivedId('command', op.id);
  const earlier = (await records.get(commandRun, id))?.data;
  if (earlier && earlier.outcome !== 'running') return { outcome: earlier.outcome, reason: earlier.reason };

  if (!earlier) {
    requireThat(actor, mayReadAll(actor, command.subject));
    const title = command.subject.title(validate(command.subject.schema, op.base));
    const subject = { type: op.type, id: op.record, title };
    const input = validate(command.input, op.input);
    const seen = hashText(canonicalJson(op.base));
    await records.step(actor).create(commandRun, { name: op.name, input, subject, seen, outcome: 'running' }, id);
  }

  const run = async (): Promise<Result> => {
    await commands.run(command, { id: op.id, actor, subjectId: op.record, input: op.input, seen: op.base });
    return DONE;
  };
  const mayHaveRun = earlier !== undefined && !commands.isRepeatable(command);
  const result: Result = mayHaveRun
    ? { outcome: 'uncertain', reason: offlineLabels.interrupted }
    : await resultOf(log, run);
  await records.step(actor).update(commandRun, id, (data) => ({ ...data, ...result }));
  return result;
}
