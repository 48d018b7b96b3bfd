import { Button } from '@mantine/core';
import type { JobFilter } from '@presshaus/shared/features/production/job-filter';
import { sheetName, wallSheet } from '@presshaus/shared/features/production/wall-sheet';
import { systemClock } from '@presshaus/shared/kernel/dates';
import type { Period } from '@presshaus/shared/kernel/spans';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import { download } from '../../kit/download';
import { attempt } from '../../kit/notify';
import { makePdf } from '../make-pdf';
import { labels } from './labels';
import type { Production } from './use-production';

interface PrintButtonProps {
  production: Production;
  period: Period;
  filter: JobFilter;
}

/** Saves what the screen shows as a PDF for the cellar wall. It is made on the device. */
export function PrintButton({ production: { schedule, progressOf }, period, filter }: PrintButtonProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [isBusy, setBusy] = useState(false);
  const print = async (): Promise<void> => {
    setBusy(true);
    const sheet = wallSheet(schedule, progressOf, { period, filter, language, printed: systemClock() });
    download(sheetName(sheet), await makePdf('wallSheetPdf', sheet), 'application/pdf');
  };
  return (
    <Button
      variant="default"
      leftSection={<IconPrinter size={16} />}
      loading={isBusy}
      onClick={() => attempt(() => print().finally(() => setBusy(false)))}
    >
      {t(labels.print)}
    </Button>
  );
}
