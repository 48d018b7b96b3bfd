import { isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { saying } from '../../kernel/validation';
import { settingsLabels } from './labels';

/** Stored without spaces. Empty means none. */
export const iban = z
  .string()
  .max(60)
  .overwrite((value) => value.replace(/[\s-]/g, '').toUpperCase())
  .refine((value) => value === '' || isValidIBAN(value), saying(settingsLabels.iban));
