import type { Command } from '@presshaus/shared/kernel/command';
import type { Row } from '@presshaus/shared/kernel/entity';
import { mayRun } from '@presshaus/shared/kernel/permissions';
import { sendCommand, waitingCommands } from '@presshaus/sync/replica/outbox';
import { useActor, useReplica, useWorkspace } from '../data/hooks';
import { useText } from '../data/language';

export interface CommandButton<Input> {
  label: string;
  allowed: boolean;
  /** It is in the outbox. Its outcome is announced when it comes, wherever the user is by then. */
  waiting: boolean;
  send: (input: Input) => Promise<void>;
}

export function useCommand<Input extends object, Subject extends object>(
  command: Command<Input, Subject>,
  subject: Row<Subject>,
): CommandButton<Input> {
  const { replica } = useWorkspace();
  const t = useText();
  return {
    label: t(command.label),
    allowed: mayRun(useActor(), command, subject),
    waiting: useReplica((current) => waitingCommands(current, subject.id).includes(command.name)),
    send: (input) => sendCommand(replica, command, subject, input),
  };
}
