import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { email, lines, lineUuid, requiredText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { translatedText, translatedTitle } from '../content/translated';
import { formLabels, formSettingsFields, questionKindNames } from './form-labels';

/** A field beside name, email address and message, which every form has. */
const question = z
  .object({
    uuid: lineUuid,
    label: translatedTitle,
    kind: z.enum(['line', 'text', 'phone', 'choice', 'checkbox', 'file']).default('line'),
    required: z.boolean().default(false),
    choices: z.array(requiredText).max(50).default([]),
  })
  .refine(({ kind, choices }) => kind !== 'choice' || choices.length > 0, saying(formLabels.noChoices, 'choices'));
export type Question = z.output<typeof question>;

const form = z.object({
  fields: lines(question, 30).default([]),
  /** Shown once the message has arrived. */
  thanks: translatedText,
  /** Who is told of a new message. By default the business's own address. */
  notify: z.literal('').or(email).default(''),
  notifies: z.boolean().default(true),
});

const PHONE = { uuid: 'phone', label: formLabels.phone, kind: 'phone' } as const;

export const FORM_SETTINGS_ID = 'form_settings';

export const formSettings = defineEntity({
  type: 'form_settings',
  area: 'messages',
  policy: 'merge',
  audience: 'office',
  adminsWrite: true,
  singleton: FORM_SETTINGS_ID,
  schema: z.object({
    contact: form.prefault({ fields: [PHONE] }),
    job: form.prefault({
      fields: [
        PHONE,
        { uuid: 'position', label: formLabels.position, required: true },
        { uuid: 'documents', label: formLabels.documents, kind: 'file' },
      ],
    }),
  }),
  name: formLabels.settings,
  fields: formSettingsFields,
  values: questionKindNames,
  title: () => '',
});

export type FormSettings = z.output<typeof formSettings.schema>;

export const DEFAULT_FORM_SETTINGS: FormSettings = formSettings.schema.parse({});
