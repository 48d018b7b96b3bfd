import { formKinds } from '@presshaus/shared/features/messages/form-kinds';
import { formLabels } from '@presshaus/shared/features/messages/form-labels';
import { fieldNameOf, readForm } from '@presshaus/shared/features/messages/read-form';
import { visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { conflict, invalidField, invalidFields } from '@presshaus/shared/kernel/errors';
import { sameJson } from '@presshaus/shared/kernel/json';
import type { Language } from '@presshaus/shared/kernel/labels';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Response } from 'express';
import { z } from 'zod';
import { throttle } from '../../platform/http/protection';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { currentSiteSettings } from '../content/site/reader';
import { captchasOf } from './captchas';
import { keepUploads, namesIn, problemsOfUploads, uploadsOf } from './form-uploads';
import { currentFormSettings, notifyOfMessage } from './notify-of-message';

const envelope = z.object({ form: z.enum(formKinds), token: z.string().default(''), captcha: z.string().default('') });

/** Mistakes count too, so that the captcha cannot be tried out. */
export const formLimitOf = perPlatform(({ settings }) => throttle(settings.rateLimit, { limit: 10, minutes: 10 }));

/** Stores what a visitor sent, and answers the message's id. Sending the same form again stores nothing more. */
export async function receiveForm(
  platform: Platform,
  response: Response,
  language: Language,
  values: Readonly<Record<string, string>>,
): Promise<string> {
  await new Promise((pass, refuse) => {
    void formLimitOf(platform)(response.req, response, (error?: unknown) =>
      error instanceof Error ? refuse(error) : pass(null),
    );
  });
  if (!currentSiteSettings(platform).privacy.contact_form) throw conflict(formLabels.switchedOff);

  const { form: kind, token, captcha } = validate(envelope, values);
  const { fields } = currentFormSettings(platform)[kind];
  const fileFields = fields.filter((question) => question.kind === 'file').map(fieldNameOf);
  const files = uploadsOf(response.req).filter(({ field }) => fileFields.includes(field));
  const names = Object.fromEntries(fileFields.map((field) => [field, namesIn(files, field)]));
  const { form, problems } = readForm(fields, { ...values, ...names });
  problems.unshift(...problemsOfUploads(platform, files));
  const solved = captchasOf(platform).check(token, captcha);
  if ('problem' in solved) throw invalidFields([...problems, { field: 'captcha', text: solved.problem }]);
  if (!form || problems.length > 0) throw invalidFields(problems);

  const { records } = platform;
  await records.step().ensure(visitorMessage, { ...form, form: kind, language }, solved.id);
  const stored = records.model.get(visitorMessage, solved.id)?.data;
  // The browser's back button brings a used question, and a second text must not vanish as a repeat of the first.
  if (!sameJson(stored, { ...stored, ...form })) throw invalidField('captcha', formLabels.oldCaptcha);
  await keepUploads(platform, solved.id, files);
  await notifyOfMessage(platform, solved.id);
  return solved.id;
}
