import { Button, Group } from '@mantine/core';
import { winePdfLabels } from '@presshaus/shared/features/catalog/pdf/labels';
import type { Language } from '@presshaus/shared/kernel/labels';
import { IconFileTypePdf } from '@tabler/icons-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import { Dialog } from '../../kit/dialog';
import { choicesOf, SelectField } from '../../kit/fields/basic-fields';
import { PdfButtons } from '../../kit/pdf/pdf-buttons';
import { PdfPreview } from '../../kit/pdf/pdf-preview';
import { labels } from './labels';
import type { MakeIn } from './wine-pdfs';

interface LeafletButtonProps {
  kind: 'priceList' | 'dataSheet';
  /** For the name of the file. */
  subject: string;
  makeIn: MakeIn;
}

/** Shows the PDF in either language, to save or print. */
export function LeafletButton({ kind, subject, makeIn }: LeafletButtonProps): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const [language, setLanguage] = useState<Language>(useLanguage());
  const make = useCallback(() => makeIn(language), [makeIn, language]);
  return (
    <>
      <Button variant="default" leftSection={<IconFileTypePdf size={16} />} onClick={() => setOpen(true)}>
        {t(winePdfLabels[kind])}
      </Button>
      {isOpen && (
        <Dialog title={t(winePdfLabels[kind])} size="xl" onClose={() => setOpen(false)}>
          <Group justify="space-between">
            <SelectField
              label={labels.language}
              hideLabel
              choices={choicesOf(labels.languages)}
              value={language}
              onChange={setLanguage}
            />
            <PdfButtons name={`${winePdfLabels[kind][language]} ${subject}`} make={make} />
          </Group>
          <PdfPreview make={make} />
        </Dialog>
      )}
    </>
  );
}
