import type { Command } from '@presshaus/shared/kernel/command';
import { versionOf, type AnyEntity, type Entity, type Row } from '@presshaus/shared/kernel/entity';
import { AppError, noPermission } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { sameJson } from '@presshaus/shared/kernel/json';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { mayRun, mayWrite } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { MAX_RECORD_BYTES } from '../protocol/limits';
import type { Operation, OperationOf } from '../protocol/operation';
import { wellFormed } from '../protocol/well-formed';
import type { OutboxEntry } from './device-state';
import type { Replica } from './replica';

// Whatever a user does on a device is one write: an entry in the outbox.

type Common = Omit<Operation, 'kind'>;

export function nextCounter({ state, outbox }: Replica): number {
  return Math.max(state.counter, outbox.at(-1)?.operation.counter ?? 0) + 1;
}

/** The fields that every new operation has. Call it inside `exclusive`. */
export function nextOperation(replica: Replica, entity: AnyEntity, record: string): Common {
  const counter = nextCounter(replica);
  return { id: newId(), counter, at: replica.clock(), type: entity.type, record, v: versionOf(entity) };
}

export const unsent = (operation: Operation): OutboxEntry => ({ operation, sent: false });

export function requireSendable(data: object): void {
  if (JSON.stringify(data).length > MAX_RECORD_BYTES) throw new AppError('too_large', errorLabels.tooLarge);
}

/** `base` is the record as the user saw it before their edit; null makes it or brings it back. Answers the clean value. */
export async function saveRecord<Data extends object>(
  replica: Replica,
  entity: Entity<Data, unknown>,
  id: string,
  base: NoInfer<Data> | null,
  input: unknown,
): Promise<Data> {
  const value = wellFormed(validate(entity.schema, input));
  if (sameJson(base, value)) return value;
  requireSendable(value);
  await replica.exclusive(({ commit }) => {
    const previous = openSave(replica, id);
    if (previous?.v === versionOf(entity) && sameJson(previous.value, base)) {
      // An exported file or a cloned disk may hold the old id, and the server takes an id only once.
      const both = { ...previous, id: newId(), at: replica.clock(), value };
      return commit({ entries: [unsent(both)], dropEntries: [previous.id] });
    }
    return commit({ entries: [unsent({ ...nextOperation(replica, entity, id), kind: 'save', base, value })] });
  });
  return value;
}

/** Typing saves often. While the last save has not left the device, it takes the next one in. */
function openSave({ outbox, view }: Replica, record: string): OperationOf<'save'> | undefined {
  const last = outbox.at(-1);
  if (last?.sent !== false || last.operation.kind !== 'save' || last.operation.record !== record) return undefined;
  // An undo has no base. If it met a record that is still there, the edits within it could not be told apart.
  const isKnown = view.envelope(record) ?? outbox.find((entry) => entry !== last && entry.operation.record === record);
  return last.operation.base === null && isKnown ? undefined : last.operation;
}

export async function removeRecord<Data extends object>(
  replica: Replica,
  entity: Entity<Data, unknown>,
  row: Row<Data>,
): Promise<void> {
  if (!mayWrite(replica.actor, 'remove', entity, row)) throw noPermission();
  await replica.exclusive(({ commit }) =>
    commit({ entries: [unsent({ ...nextOperation(replica, entity, row.id), kind: 'remove', base: row.data })] }),
  );
}

/** `subject` is the record as the user sees it. The server runs the command only if it still is so. */
export async function sendCommand<Input extends object, Subject extends object>(
  replica: Replica,
  command: Command<Input, Subject>,
  subject: Row<Subject>,
  input: NoInfer<Input>,
): Promise<void> {
  if (!mayRun(replica.actor, command, subject)) throw noPermission();
  const fields = {
    kind: 'command',
    name: command.name,
    base: subject.data,
    input: validate(command.input, input),
  } as const;
  await replica.exclusive(({ commit }) =>
    commit({ entries: [unsent({ ...nextOperation(replica, command.subject, subject.id), ...fields })] }),
  );
}

/** Commands on a record that the server has not answered yet. */
export function waitingCommands(replica: Replica, record: string): string[] {
  return replica.outbox.flatMap(({ operation, refusal }) =>
    operation.kind === 'command' && operation.record === record && !refusal ? [operation.name] : [],
  );
}

/** Takes a refused entry out. With `again`, its operation goes to the end of the outbox as a new one. */
export function settleRefusal(
  replica: Replica,
  id: string,
  again?: (operation: Operation) => Operation,
): Promise<void> {
  return replica.exclusive(async ({ commit }) => {
    const entry = replica.outbox.find(({ operation, refusal }) => operation.id === id && refusal);
    if (!entry) return;
    const repeated = again && { ...again(entry.operation), id: newId(), counter: nextCounter(replica) };
    await commit({ entries: repeated ? [unsent(repeated)] : [], dropEntries: [id] });
  });
}
