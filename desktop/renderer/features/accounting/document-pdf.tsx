import { ActionIcon, Tooltip } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { download } from '../../kit/download';
import { kitLabels } from '../../kit/labels';
import { attempt } from '../../kit/notify';
import { pdfMaker } from '../../kit/pdf/pdf-maker';
import type { PdfRequest } from './document-pdf.worker';

export const makeDocumentPdf: (request: PdfRequest) => Promise<Uint8Array<ArrayBuffer>> = pdfMaker(
  () => new Worker(new URL('./document-pdf.worker.ts', import.meta.url), { type: 'module' }),
);

export function DownloadPdfButton({
  name,
  make,
}: {
  name: string;
  make: () => Promise<Uint8Array<ArrayBuffer>>;
}): ReactNode {
  const label = useText()(kitLabels.downloadPdf);
  const save = async (): Promise<void> => download(`${name}.pdf`, await make(), 'application/pdf');
  return (
    <Tooltip label={label}>
      <ActionIcon variant="default" size={36} aria-label={label} onClick={() => attempt(save)}>
        <IconDownload size={17} />
      </ActionIcon>
    </Tooltip>
  );
}
