import { z } from 'zod';
import { isAdmin } from '../kernel/actor';
import { defineCommand } from '../kernel/command';
import type { Instant } from '../kernel/dates';
import { defineEntity } from '../kernel/entity';
import { recordId, requiredText } from '../kernel/fields';
import { offlineLabels } from './labels';

/** One user's replica in one browser or app. Wiping it makes a new device. */
export const device = defineEntity({
  type: 'device',
  area: 'offline',
  policy: 'server',
  audience: 'admin',
  schema: z.object({ name: requiredText, user: recordId, revoked: z.boolean().default(false) }),
  name: offlineLabels.device,
  title: ({ name }) => name,
});

/** What a device last reported. It changes too often to be replicated. */
export interface DeviceContact {
  device: string;
  last_sync: Instant;
  backlog: number;
}

export const renameDevice = defineCommand({
  name: 'device.rename',
  label: offlineLabels.renameDevice,
  subject: device,
  input: z.object({ name: requiredText }),
  allowed: isAdmin,
});

export const revokeDevice = defineCommand({
  name: 'device.revoke',
  label: offlineLabels.revokeDevice,
  subject: device,
  input: z.object({}),
  allowed: isAdmin,
});
