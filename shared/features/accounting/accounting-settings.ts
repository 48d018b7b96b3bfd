import { z } from 'zod';
import { email, hexColor, language, longText, percent, recordId, shortText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { vatType } from '../../kernel/vat';
import { books } from './document-types';
import { accountingLabels } from './labels';

const days = z.int().min(0).max(365);

export const paymentTerms = z
  .object({ days: days.default(14), skonto_percent: percent.default(0), skonto_days: days.default(0) })
  .refine((terms) => terms.skonto_days <= terms.days, saying(accountingLabels.skontoAfterDue, 'skonto_days'));
export type PaymentTerms = z.output<typeof paymentTerms>;

const numbering = (prefix: string): z.ZodPrefault<z.ZodType<Numbering, Partial<Numbering>>> =>
  z
    .object({
      prefix: shortText.max(30).default(prefix),
      digits: z.int().min(1).max(10).default(4),
      yearly: z.boolean().default(true),
      start: z
        .object({ year: z.int().min(2000).max(2200), number: z.int().min(1).max(1e9) })
        .nullable()
        .default(null),
    })
    .refine(
      (value) => /^([\w ./-]|\{(YYYY|YY|MM)\})*$/.test(value.prefix),
      saying(accountingLabels.badPrefix, 'prefix'),
    )
    .refine((value) => !/G\d+-\d*$/.test(value.prefix), saying(accountingLabels.devicePrefix, 'prefix'))
    .refine((value) => !value.yearly || /\{YY(YY)?\}/.test(value.prefix), saying(accountingLabels.yearNeeded, 'prefix'))
    .prefault({});

export interface Numbering {
  /** Stands before the running number. `{YYYY}`, `{YY}` and `{MM}` are taken from the document's date. */
  prefix: string;
  digits: number;
  /** The running number starts again at 1 each year. */
  yearly: boolean;
  /** For those who come from another system. It holds only while no number has been given (in that year, if yearly). */
  start: { year: number; number: number } | null;
}

/** How documents look. An issued document keeps its own copy. */
export const letterhead = z.object({
  /** A `letterhead_logo` record. */
  logo: recordId.nullable().default(null),
  color: hexColor.default('#7a2540'),
  footer: longText.max(400).default(''),
});
export type Letterhead = z.output<typeof letterhead>;

export const accountingSettings = z.object({
  /** These two are what a new document starts with. */
  vat_type: vatType.default('exclusive'),
  terms: paymentTerms.prefault({}),
  numbers: z
    .object({
      offer: numbering('AN-{YYYY}-'),
      order: numbering('AB-{YYYY}-'),
      delivery: numbering('LS-{YYYY}-'),
      invoice: numbering('RE-{YYYY}-'),
    })
    .superRefine((numbers, context) => {
      const prefixes = books.map((book) => numbers[book].prefix.toUpperCase());
      const shared = books.filter((_, index) => prefixes.filter((each) => each === prefixes[index]).length > 1);
      for (const book of shared)
        context.addIssue({ code: 'custom', ...saying(accountingLabels.sharedPrefix, book, 'prefix') });
    })
    .prefault({}),
  pdf: letterhead.prefault({}),
  /** Identifies a seller without a VAT id on e-invoices. */
  tax_number: shortText.max(40).default(''),
  notifications: z
    .object({
      status: z.boolean().default(true),
      due: z.boolean().default(true),
      /** Without one, they show only in the back office. */
      email: z.literal('').or(email).default(''),
      language: language.default('de'),
    })
    .prefault({}),
});
