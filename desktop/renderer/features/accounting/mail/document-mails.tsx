import { Button } from '@mantine/core';
import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { hasEinvoice } from '@presshaus/shared/features/accounting/einvoice/einvoice';
import { contentOf, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { templateLabels } from '@presshaus/shared/features/accounting/mail/labels';
import {
  builtInWording,
  fillIn,
  placeholdersOf,
  sendDocument,
  templatesFor,
  type Wording,
} from '@presshaus/shared/features/accounting/mail/mail-template';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { Message } from '@presshaus/shared/features/messages/mail';
import type { Row } from '@presshaus/shared/kernel/entity';
import { IconMail } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useUnsentFiles, useWhere, useWorkspace } from '../../../data/hooks';
import { ChecklistField, SelectField } from '../../../kit/fields/basic-fields';
import { sectionButton } from '../../../kit/page';
import { useCommand } from '../../../kit/use-command';
import { MailDialog } from '../../messages/mail-dialog';
import { MailLog } from '../../messages/mail-log';
import { EinvoiceLack } from '../einvoice/einvoice-section';
import { useFamily } from '../use-family';
import { labels } from './labels';

/** The send log of a document, and the way to send it. */
export function DocumentMails({ row }: { row: Row<Issued> }): ReactNode {
  const { model } = useWorkspace().replica;
  const family = useFamily();
  const content = contentOf(row.data);
  const { allowed, label, send } = useCommand(sendDocument, row);
  const unsent = useUnsentFiles();
  // The server must have a file's content by the time that it runs the command.
  const attachable = useWhere(storedFile, 'subject', content.draft).filter(({ data }) => !unsent.includes(data.hash));
  const [isOpen, setOpen] = useState(false);
  const [{ template, typed, files }, setDraft] = useState<{ template: number; typed?: Message; files: string[] }>({
    template: 0,
    files: [],
  });

  const use = content.type === 'template' ? 'invoice' : content.type;
  const own = templatesFor(model, use, content.language);
  const wordingOf = (index: number): Wording =>
    fillIn(
      own[index] ?? builtInWording(use, content.language),
      placeholdersOf(content, statusOf(family, row.id), content.language),
    );
  const to = content.contact.email || (model.get(customer, content.customer ?? '')?.data.email ?? '');
  const value = typed ?? { to, ...wordingOf(template) };
  const onSend = async (message: Message): Promise<void> => {
    await send({ ...message, files });
    setDraft({ template: 0, files: [] });
  };

  const sendButton = allowed && (
    <Button {...sectionButton} leftSection={<IconMail size={15} />} onClick={() => setOpen(true)}>
      {label}
    </Button>
  );
  return (
    <>
      <MailLog about={row.id} actions={sendButton} />
      {isOpen && (
        <MailDialog
          value={value}
          onChange={(next) => setDraft({ template, files, typed: next })}
          onSend={onSend}
          onClose={() => setOpen(false)}
        >
          {hasEinvoice(content) && <EinvoiceLack content={content} />}
          {own.length > 0 && (
            <SelectField
              label={templateLabels.template}
              value={template}
              choices={[...own.map(({ title }, index) => [index, title] as const), [own.length, labels.standardText]]}
              onChange={(index) => setDraft({ template: index, files, typed: { to: value.to, ...wordingOf(index) } })}
            />
          )}
          {attachable.length > 0 && (
            <ChecklistField
              label={labels.furtherFiles}
              value={files}
              choices={attachable.map(({ id, data }) => [id, data.name])}
              onChange={(next) => setDraft({ template, typed, files: next })}
            />
          )}
        </MailDialog>
      )}
    </>
  );
}
