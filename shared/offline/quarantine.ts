import { z } from 'zod';
import { isAdmin } from '../kernel/actor';
import { defineCommand } from '../kernel/command';
import { defineEntity } from '../kernel/entity';
import { recordId } from '../kernel/fields';
import { offlineLabels } from './labels';

/** A change that a revoked device had not sent yet. It takes effect only if an admin accepts it. */
export const quarantinedWork = defineEntity({
  type: 'quarantined_work',
  area: 'offline',
  policy: 'server',
  audience: 'admin',
  schema: z.object({
    device: recordId,
    /** The operation as the device sent it. */
    operation: z.record(z.string(), z.unknown()),
  }),
  name: offlineLabels.quarantined,
  title: () => '',
  indexes: ({ device }) => ({ device }),
});

export const reviewQuarantined = defineCommand({
  name: 'quarantined_work.review',
  label: offlineLabels.reviewQuarantined,
  subject: quarantinedWork,
  input: z.object({ accept: z.boolean() }),
  allowed: isAdmin,
});
