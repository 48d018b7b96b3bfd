import { Group, Stack } from '@mantine/core';
import { pdfLabels } from '@presshaus/shared/features/accounting/pdf/labels';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { Money } from '../../kit/money';
import { Hint } from '../../kit/page';

/** Follows `Totals`, if a voucher has paid a part of them. */
export function VoucherPayment({ total, due }: { total: Cents; due: Cents }): ReactNode {
  const t = useText();
  if (due === total) return null;
  return (
    <Stack gap={2} ml="auto" w={260} maw="100%" px="xs">
      <Group justify="space-between">
        <Hint>{t(pdfLabels.voucher)}</Hint>
        <Money cents={due - total} />
      </Group>
      <Group justify="space-between" fw={640} fz="md">
        {t(total < 0 ? pdfLabels.refund : pdfLabels.due)}
        <Money cents={due} />
      </Group>
    </Stack>
  );
}
