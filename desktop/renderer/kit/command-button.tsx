import { Button, type ButtonProps } from '@mantine/core';
import type { Command } from '@presshaus/shared/kernel/command';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useState, type ReactNode } from 'react';
import { useText } from '../data/language';
import { Confirm } from './dialog';
import { attempt } from './notify';
import { useCommand } from './use-command';

interface CommandButtonProps<Input, Subject> extends Pick<ButtonProps, 'size' | 'variant'> {
  command: Command<Input, Subject>;
  subject: Row<Subject>;
  input: NoInfer<Input>;
  /** In place of the command's own. */
  label?: Text;
  /** Makes it ask first. */
  warning?: Text;
}

/** Shown only to those who may give the command, and disabled while the command waits for the server. */
export function CommandButton<Input extends object, Subject extends object>({
  command,
  subject,
  input,
  label = command.label,
  warning,
  ...look
}: CommandButtonProps<Input, Subject>): ReactNode {
  const t = useText();
  const { allowed, waiting, send } = useCommand(command, subject);
  const [isAsking, setAsking] = useState(false);
  if (!allowed) return null;
  return (
    <>
      <Button
        variant="default"
        {...look}
        disabled={waiting}
        onClick={() => (warning ? setAsking(true) : attempt(() => send(input)))}
      >
        {t(label)}
      </Button>
      {isAsking && warning && (
        <Confirm action={t(label)} danger onConfirm={() => send(input)} onClose={() => setAsking(false)}>
          {t(warning)}
        </Confirm>
      )}
    </>
  );
}
