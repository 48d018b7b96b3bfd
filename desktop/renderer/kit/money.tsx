import { Group, Stack, Text } from '@mantine/core';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { VatShare } from '@presshaus/shared/kernel/vat';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../data/language';
import { totalsLabels } from './labels';

export function Money({ cents }: { cents: Cents }): ReactNode {
  return <span className="figures">{formatMoney(cents, useLanguage())}</span>;
}

/** Net, VAT per rate and total, as orders and documents end. */
export function Totals({ vat, total }: { vat: readonly VatShare[]; total: Cents }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const net = vat.reduce((rest, { amount }) => rest - amount, total);
  const line = (label: string, cents: Cents, isTotal = false): ReactNode => (
    <Group key={label} justify="space-between" fw={isTotal ? 640 : undefined} fz={isTotal ? 'md' : undefined}>
      <Text inherit c={isTotal ? undefined : 'dimmed'}>
        {label}
      </Text>
      <Money cents={cents} />
    </Group>
  );
  return (
    <Stack role="group" aria-label={t(totalsLabels.totals)} gap={2} ml="auto" w={260} maw="100%" px="xs">
      {line(t(totalsLabels.net), net)}
      {vat.map(({ rate, amount }) => line(t(totalsLabels.vat(formatNumber(rate, language))), amount))}
      {line(t(totalsLabels.total), total, true)}
    </Stack>
  );
}
