import { vatIdLabels as labels } from '@presshaus/shared/features/accounting/vat-ids/labels';
import { checkVatId, vatIdCheck } from '@presshaus/shared/features/accounting/vat-ids/vat-id-check';
import { config, CONFIG_ID } from '@presshaus/shared/features/settings/config';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import type { ReactNode } from 'react';
import { useRow, useWhere } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { CommandButton } from '../../../kit/command-button';
import { latestFirst } from '../../../kit/list/use-list';
import { Notice } from '../../../kit/page';

/** What VIES last said of another EU state's VAT id, with a button to ask it. Nothing for any other id. */
export function VatIdNotice({ typed }: { typed: string }): ReactNode {
  const [t, settings] = [useText(), useRow(config, CONFIG_ID)];
  const uid = checkVatId.input.safeParse({ uid: typed }).data?.uid ?? '';
  const [last] = useWhere(vatIdCheck, 'uid', uid).toSorted((a, b) => latestFirst(a.created.at, b.created.at));
  if (!settings || !uid || uid.startsWith('AT')) return null;

  const button = <CommandButton command={checkVatId} subject={settings} input={{ uid }} size="xs" />;
  if (!last) return <Notice action={button}>{t(labels.unchecked)}</Notice>;
  const { result, detail, reference } = last.data;
  const sentences = [
    labels[result](formatDay(dayOf(last.created.at))),
    ...(result === 'valid' && detail ? [labels.holder(detail)] : []),
    ...(reference ? [labels.reference(reference)] : []),
  ];
  return (
    <Notice tone={result === 'valid' ? 'info' : 'problem'} action={button}>
      {sentences.map(t).join(' ')}
    </Notice>
  );
}
