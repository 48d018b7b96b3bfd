import { ActionIcon, Tooltip } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconDownload, IconExternalLink, IconPrinter, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDesktopEvents } from '../../data/desktop-events';
import { useText } from '../../data/language';
import { bridge } from '../../data/server';
import { download } from '../download';
import { kitLabels } from '../labels';
import { attempt } from '../notify';
import { printPdf } from './print-pdf';

interface PdfButtonsProps {
  /** Of the file, without its extension. */
  name: string;
  make: () => Promise<Uint8Array<ArrayBuffer>>;
}

/** Save and print, and in the desktop app open. A screen has one of these, which Ctrl+P then prints. */
export function PdfButtons({ name, make }: PdfButtonsProps): ReactNode {
  const t = useText();
  const file = `${name}.pdf`;
  const save = async (): Promise<void> => download(file, await make(), 'application/pdf');
  const open = async (): Promise<void> => bridge?.openPdf({ name: file, bytes: await make() });
  const print = async (): Promise<void> => printPdf(await make());
  useHotkeys([['mod+P', () => attempt(print)]], [], true);
  useDesktopEvents(({ kind }) => kind === 'print' && attempt(print));

  const button = (label: string, Symbol: Icon, work: () => Promise<void>): ReactNode => (
    <Tooltip label={label}>
      <ActionIcon variant="default" size={36} aria-label={label} onClick={() => attempt(work)}>
        <Symbol size={17} />
      </ActionIcon>
    </Tooltip>
  );
  return (
    <ActionIcon.Group data-prints>
      {button(t(bridge ? kitLabels.savePdf : kitLabels.downloadPdf), IconDownload, save)}
      {bridge && button(t(kitLabels.openPdf), IconExternalLink, open)}
      {button(t(kitLabels.printPdf), IconPrinter, print)}
    </ActionIcon.Group>
  );
}
