import { z } from 'zod';
import { defineCommand } from '../../../kernel/command';
import { defineEntity } from '../../../kernel/entity';
import { vatId } from '../../../kernel/fields';
import { mayWrite } from '../../../kernel/permissions';
import { saying } from '../../../kernel/validation';
import { isEuVatId } from '../../sales/exemption';
import { vatCheck } from '../../sales/vat-check';
import { config } from '../../settings/config';
import { draft } from '../draft';
import { vatIdLabels } from './labels';

/** An answer that staff got from VIES. Each one stays, as the proof for the supplies of its time. */
export const vatIdCheck = defineEntity({
  type: 'vat_id_check',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: vatCheck.extend({ result: z.enum(['valid', 'invalid']) }),
  name: vatIdLabels.name,
  title: ({ uid }) => uid,
  indexes: ({ uid }) => ({ uid }),
});

/** Its subject is not the customer or draft, so that the user can go on typing there while it waits. */
export const checkVatId = defineCommand({
  name: 'vat_id_check.ask',
  label: vatIdLabels.check,
  subject: config,
  input: z.object({ uid: vatId.refine(isEuVatId, saying(vatIdLabels.notOfEu)) }),
  title: ({ uid }) => uid,
  allowed: (actor) => mayWrite(actor, 'create', draft),
});
