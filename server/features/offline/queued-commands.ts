import { commandRun, type CommandRun } from '@presshaus/shared/offline/command-run';
import { offlineLabels } from '@presshaus/shared/offline/labels';
import { type Actor } from '@presshaus/shared/kernel/actor';
import type { Command } from '@presshaus/shared/kernel/command';
import { AppError } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { canonicalJson } from '@presshaus/shared/kernel/json';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import type { OperationOf, Result } from '@presshaus/sync/protocol/operation';
import type { Platform } from '../../platform/platform';
import { DONE, resultOf } from './results';

const UNCERTAIN: Result = { outcome: 'uncertain', reason: offlineLabels.interrupted };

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
    const input = validate(command.input, op.input);
    // A run is filed under its subject's type. For a record about another one, that audience may be too wide for its title.
    const title = command.subject.subjectType ? '' : command.subject.title(validate(command.subject.schema, op.base));
    const subject = { type: op.type, id: op.record, title: command.title?.(input) ?? title };
    const seen = hashText(canonicalJson(op.base));
    await records.step(actor).create(commandRun, { name: op.name, input, subject, seen, outcome: 'running' }, id);
  }

  const run = async (): Promise<Result> => {
    await commands.run(command, { id: op.id, actor, subjectId: op.record, input: op.input, seen: op.base });
    return DONE;
  };
  let result =
    (earlier && (await outcomeOfInterrupted(platform, command, op.id, earlier))) ?? (await resultOf(log, run));
  // The change that is in its way now may have come on top of its own.
  if (earlier && result.reason === errorLabels.changedMeanwhile) result = UNCERTAIN;
  await records.step(actor).update(commandRun, id, (data) => ({ ...data, ...result }));
  return result;
}

/** At the start, while nobody can have undone what an interrupted command did. Its device may never come back. */
export async function finishOpenCommands(platform: Platform): Promise<void> {
  const { records, registry } = platform;
  const open = records.model.all(commandRun).filter(({ data }) => data.outcome === 'running');
  for (const { id, data } of await records.getMany(
    commandRun,
    open.map((row) => row.id),
  )) {
    const command = registry.command(data.name);
    const result =
      command && (await outcomeOfInterrupted(platform, command, id.slice(derivedId('command', '').length), data));
    if (result) await records.step().update(commandRun, id, (run) => ({ ...run, ...result }));
  }
}

/** Without an outcome, the command may be run again. Its user's rights do not count: they may have changed since. */
async function outcomeOfInterrupted(
  { commands, records }: Platform,
  command: Command,
  operationId: string,
  { subject, input }: CommandRun,
): Promise<Result | undefined> {
  await records.certain();
  const isDone = commands.isDone(command, operationId, subject.id, input);
  if (isDone === undefined) return UNCERTAIN;
  return isDone ? DONE : undefined;
}
