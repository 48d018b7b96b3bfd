import { z } from 'zod';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { email, language, longText, recordId, requiredText } from '../../kernel/fields';
import { formKinds } from './form-kinds';
import { formKindNames, formLabels, messageFields } from './form-labels';
import { message } from './mail';

/** What a visitor sent through a form. */
export const visitorMessage = defineEntity({
  type: 'message',
  area: 'messages',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    form: z.enum(formKinds).default('contact'),
    name: requiredText,
    email,
    message: longText,
    /** With the German label that the field had, since the form may change. */
    answers: z
      .array(z.object({ label: requiredText, value: longText }))
      .max(30)
      .default([]),
    language: language.default('de'),
    read: z.boolean().default(false),
    tags: z.array(requiredText).max(20).default([]),
    /** The shop order that it is about. */
    order: recordId.nullable().default(null),
  }),
  name: formLabels.message,
  fields: messageFields,
  values: formKindNames,
  title: ({ name }) => name,
  searchText: (data) => [data.name, data.email, data.message, ...data.tags, ...data.answers.map(({ value }) => value)],
  indexes: ({ order }) => ({ order }),
  isCurrent: ({ read }) => !read,
});

export type VisitorMessage = z.output<typeof visitorMessage.schema>;

export const replyToMessage = defineCommand({
  name: 'message.reply',
  label: formLabels.reply,
  subject: visitorMessage,
  input: message,
});
