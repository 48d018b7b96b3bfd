import { formView } from '@presshaus/shared/features/content/block-views';
import { formKinds, type FormKind } from '@presshaus/shared/features/messages/form-kinds';
import { FORM_SETTINGS_ID, formSettings } from '@presshaus/shared/features/messages/form-settings';
import { replyToMessage, visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { found } from '@presshaus/shared/kernel/errors';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { RequestHandler } from 'express';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf, languageOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { siteReader } from '../content/site/reader';
import { captchasOf } from './captchas';
import { isQueued, queueMail } from './mail-outbox';
import { formWithFiles } from './form-uploads';
import { notifyOfRecentMessages } from './notify-of-message';
import { formLimitOf, receiveForm } from './receive-form';

export async function installMessages(platform: Platform): Promise<void> {
  const { records, routes, commands, openSteps } = platform;
  await records.step().ensure(formSettings, {}, FORM_SETTINGS_ID);
  await captchasOf(platform).loadKey();
  // The limiter refuses to be made while a request is answered.
  formLimitOf(platform);
  openSteps.push(() => notifyOfRecentMessages(platform));

  commands.handle(replyToMessage, {
    isDone: (_subject, _input, id) => isQueued(platform, id),
    run: ({ id, actor, subject, input }) => queueMail(platform, id, { ...input, about: subject.id }, actor),
  });

  const receive =
    (form: FormKind): RequestHandler =>
    async (request, response) => {
      const plain = Object.entries(fieldsOf(request)).filter(([, value]) => typeof value !== 'object');
      const values = Object.fromEntries(plain.map(([name, value]) => [name, String(value)]));
      response
        .status(201)
        .json({ _id: await receiveForm(platform, response, languageOf(request), { ...values, form }) });
    };

  routes.api
    .get('/v0/forms/:form', (request, response) => {
      const form = found(formKinds.find((kind) => [kind, `${kind}s`].includes(request.params.form)));
      response.json(formView(siteReader(platform, languageOf(request)), form));
    })
    .post('/v0/forms/contact', formWithFiles, receive('contact'))
    .post('/v0/forms/job{s}', formWithFiles, receive('job'))
    .post(
      '/v0/message',
      // Staff write a message like any other record.
      (request, _response, next) => next(mayReadAll(actorOf(request), visitorMessage) ? 'route' : undefined),
      receive('contact'),
    );
}
