import { contentOf } from '@presshaus/shared/features/accounting/issued-document';
import { sendDocument } from '@presshaus/shared/features/accounting/mail/mail-template';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { mail } from '@presshaus/shared/features/messages/mail';
import { found } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { validate } from '@presshaus/shared/kernel/validation';
import { fieldsOf } from '../../../platform/http/collections';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { contentOfFile } from '../../files/files';
import { isQueued, mailIdOf, queueMail } from '../../messages/mail-outbox';
import { oneRecord } from '../../requests';
import { filesToMail } from '../einvoice/document-files';
import { findIssued } from '../issue';
import { installNotifications } from './notifications';

export function installDocumentMail(platform: Platform): void {
  const { commands, records, routes, collections } = platform;
  installNotifications(platform);

  commands.handle(sendDocument, {
    isDone: (_subject, _input, id) => isQueued(platform, id),
    async run({ id, actor, subject, input: { files, ...message } }) {
      const content = contentOf(subject.data);
      const own = records.model.find(storedFile, 'subject', content.draft);
      const chosen = files.map((file) => found(own.find((row) => row.id === file)).data);
      const attachments = [
        ...(await filesToMail(platform, subject.id, content)),
        ...(await Promise.all(
          chosen.map(async (file) => ({ name: file.name, content: await contentOfFile(platform, file) })),
        )),
      ];
      await queueMail(platform, id, { ...message, about: subject.id, attachments }, actor);
    },
  });

  routes.api.post('/v0/invoice/sendMail', async (request, response) => {
    const [id, actor, input] = [newId(), actorOf(request), fieldsOf(request)];
    const { _id } = validate(oneRecord, input);
    await commands.run(sendDocument, { id, actor, subjectId: findIssued(platform, _id)?.id ?? _id, input });
    response.status(201).json(collections.present(mail, found(await records.get(mail, mailIdOf(id)))));
  });
}
