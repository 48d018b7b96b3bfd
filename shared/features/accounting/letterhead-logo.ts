import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { saying } from '../../kernel/validation';
import { accountingLabels } from './labels';
import { isPrintableImage } from './printable-image';

export const MAX_LOGO_CHARACTERS = 400_000;

/** A record and not a file, so that every office device can print with it offline. Issued documents name it for ever. */
export const letterheadLogo = defineEntity({
  type: 'letterhead_logo',
  area: 'accounting',
  policy: 'append',
  audience: 'office',
  adminsWrite: true,
  schema: z.object({
    image: z
      .string()
      .max(MAX_LOGO_CHARACTERS, { abort: true })
      .refine(isPrintableImage, saying(accountingLabels.badLogo)),
  }),
  name: accountingLabels.logo,
  title: () => '',
  isCurrent: () => true,
});
