import { Button } from '@mantine/core';
import { mailFields, mailLabels } from '@presshaus/shared/features/messages/labels';
import { message, type Message } from '@presshaus/shared/features/messages/mail';
import { check } from '@presshaus/shared/kernel/validation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useIsOnline } from '../../data/hooks';
import { useText } from '../../data/language';
import { Dialog, DialogButtons } from '../../kit/dialog';
import { LongTextField, TextField } from '../../kit/fields/basic-fields';
import type { FieldProps } from '../../kit/fields/field-props';
import { attempt } from '../../kit/notify';
import { Notice } from '../../kit/page';
import { useConfig } from '../settings/use-config';
import { mailScreenLabels as labels } from './labels';

interface MailDialogProps extends Pick<FieldProps<Message>, 'value' | 'onChange'> {
  onSend: (message: Message) => Promise<unknown>;
  onClose: () => void;
  /** Under the text, such as the choice of attachments. */
  children?: ReactNode;
}

/** The caller holds the text, so that closing the dialog by mistake loses nothing. */
export function MailDialog({ value, onChange, onSend, onClose, children }: MailDialogProps): ReactNode {
  const t = useText();
  const isOnline = useIsOnline();
  const hasSender = useConfig().shop.info.email !== '';
  const [{ tried, busy }, setAttempt] = useState({ tried: false, busy: false });
  const checked = check(message, value);

  const field = (key: keyof Message): FieldProps<string> => ({
    label: mailFields[key],
    value: value[key],
    onChange: (next) => onChange({ ...value, [key]: next }),
    problem: tried && !checked.ok ? checked.problems.find((problem) => problem.field === key)?.text : undefined,
  });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setAttempt({ tried: true, busy: checked.ok });
    if (checked.ok)
      attempt(() =>
        onSend(checked.value)
          .then(onClose)
          .finally(() => setAttempt({ tried: true, busy: false })),
      );
  };

  return (
    <Dialog title={t(mailLabels.send)} size="lg" onClose={onClose}>
      <form onSubmit={submit} noValidate style={{ display: 'contents' }}>
        <TextField {...field('to')} required autoFocus />
        <TextField {...field('subject')} required />
        <LongTextField {...field('text')} required rows={7} />
        {children}
        {!hasSender && <Notice tone="problem">{t(mailLabels.noSender)}</Notice>}
        {!isOnline && <Notice>{t(labels.queuedOffline)}</Notice>}
        <DialogButtons>
          <Button type="submit" disabled={busy || !hasSender}>
            {t(labels.send)}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
