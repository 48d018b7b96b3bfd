import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { email, requiredText, shortText } from '../../kernel/fields';
import { reference } from './blocks';
import { contentFields, contentLabels } from './labels';
import { translatedLine, translatedText } from './translated';

export const nameOfPerson = ({ firstname, surname }: { firstname: string; surname: string }): string =>
  `${firstname} ${surname}`.trim();

/** Someone whom the website introduces. All that is filled in is public. */
export const person = defineEntity({
  type: 'person',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z.object({
    firstname: requiredText,
    surname: shortText.default(''),
    role: translatedLine,
    text: translatedText,
    picture: reference,
    email: z.literal('').or(email).default(''),
    phone: shortText.default(''),
    order: z.int().default(0),
    hidden: z.boolean().default(false),
  }),
  name: contentLabels.person,
  fields: contentFields,
  title: (data) => nameOfPerson(data),
  searchText: ({ firstname, surname, role }) => [firstname, surname, role.de],
  indexes: ({ picture }) => ({ uses: picture }),
});
