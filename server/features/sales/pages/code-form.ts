import { findByCode } from '@presshaus/shared/features/sales/codes';
import { coupon } from '@presshaus/shared/features/sales/coupon';
import { codeKinds, type CodeKind } from '@presshaus/shared/features/sales/order-info';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import type { AppError, Problem } from '@presshaus/shared/kernel/errors';
import type { SummaryReader } from '@presshaus/shared/kernel/record-reader';
import type { FormValues } from '../../content/site/forms';

type Codes = Partial<Record<CodeKind, string | null>>;

/** Few people know a coupon from a voucher, so a code counts as what it is, in either field. */
function kindOf(model: SummaryReader, code: string, typedAs: CodeKind): CodeKind {
  const isKnown = { coupon: findByCode(model, coupon, code), voucher: findByCode(model, voucher, code) };
  return [typedAs, ...codeKinds].find((kind) => isKnown[kind]) ?? typedAs;
}

/** A form has `drop` to take a code out, or has codes in its fields. One that is still being filled in has none yet. */
export function codesIn(model: SummaryReader, values: FormValues): Codes {
  const dropped = codeKinds.find((kind) => kind === values.drop);
  if (dropped) return { [dropped]: null };
  const typed = codeKinds.flatMap((kind) => {
    const code = values.unfinished ? '' : values[kind]?.trim();
    return code ? [[kindOf(model, code, kind), code] as const] : [];
  });
  return Object.fromEntries(typed);
}

/** At the field in which the refused code was typed. */
export function codeProblems({ problems }: AppError, codes: Codes, values: FormValues): Problem[] {
  return codeKinds.flatMap((kind) => {
    const text = problems.find(({ field }) => field === `orderInfo.${kind}`)?.text;
    return text ? { field: codeKinds.find((field) => values[field]?.trim() === codes[kind]) ?? kind, text } : [];
  });
}
