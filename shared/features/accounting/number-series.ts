import { z } from 'zod';
import { isAdmin } from '../../kernel/actor';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { recordId, requiredText } from '../../kernel/fields';
import { derivedId } from '../../kernel/ids';
import { device } from '../../offline/device';
import { accountingLabels } from './labels';

/** A series that one device counts by itself. It is never given to another device, and never reopened. */
export const numberSeries = defineEntity({
  type: 'number_series',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: z.object({ code: requiredText, device: recordId, closed: z.boolean().default(false) }),
  name: accountingLabels.series,
  title: ({ code }) => code,
  indexes: ({ device }) => ({ device }),
});

export const seriesId = (code: string): string => derivedId('series', code);

export const grantSeries = defineCommand({
  name: 'number_series.grant',
  label: accountingLabels.grantSeries,
  subject: device,
  input: z.object({}),
  allowed: isAdmin,
});

export const closeSeries = defineCommand({
  name: 'number_series.close',
  label: accountingLabels.closeSeries,
  subject: numberSeries,
  input: z.object({}),
  allowed: isAdmin,
});
