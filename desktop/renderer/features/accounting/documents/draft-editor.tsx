import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { documentBody, draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { issueProblems } from '@presshaus/shared/features/accounting/issuing';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import type { Config } from '@presshaus/shared/features/settings/config';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { waitingCommands } from '@presshaus/sync/replica/outbox';
import { memo, useCallback, useState, type ReactNode } from 'react';
import { useReplica, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { sameApartFrom } from '../../../kit/editor/same-apart-from';
import { useEditor } from '../../../kit/editor/use-editor';
import { Section } from '../../../kit/page';
import { PdfPreview } from '../../../kit/pdf/pdf-preview';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { PdfButtons } from '../../../kit/pdf/pdf-buttons';
import { makeDraftPdf } from '../document-pdf';
import { typeLabels } from '../labels';
import { useEditorPreferences } from '../settings/editor-preferences';
import { CopyMenu } from './copy-menu';
import { DetailsSection, TextsSection } from './details-section';
import { DraftCompanions } from './draft-companions';
import { DraftTotals } from './draft-totals';
import { IssueButton } from './issue-button';
import { LineEditor } from './line-editor';
import { RecipientSection } from './recipient-section';

const apartFromLines = sameApartFrom<DocumentBody>('items');
const Recipient = memo(RecipientSection, apartFromLines);
const Details = memo(DetailsSection, apartFromLines);
const Download = memo(PdfButtons);
const Texts = memo(TextsSection, apartFromLines);

function blankOf(type: DocumentType, { accounting: { vat_type, terms } }: Config): DocumentBody {
  return documentBody.parse({ type, vat_type, terms });
}

export function DraftEditor({ id, type }: { id: string | undefined; type: DocumentType }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const settings = useConfig();
  const { showPdf } = useEditorPreferences();
  // What issuing needs is marked only once someone tries it; until then, a draft may be as empty as it likes.
  const [isChecking, setChecking] = useState(false);
  const isWaiting = useReplica((current) => waitingCommands(current, id ?? '').includes(issueDocument.name));
  const editor = useEditor(draft, {
    id,
    blank: () => blankOf(type, settings),
    frozen: isWaiting,
    removedName: (value) => [t(typeLabels[value.type].draft), draft.title(value)].filter(Boolean).join(' · '),
    problems: (value) => (isChecking ? issueProblems(value, settings.shop.vat.regime, dayOf(replica.clock())) : []),
  });
  const { value, base } = editor;
  const makePdf = useCallback(
    () => makeDraftPdf(replica, base ?? blankOf(type, settings), settings),
    [replica, base, type, settings],
  );
  const title = t(typeLabels[value.type].draft);
  const isTemplate = value.type === 'template';

  return (
    <EditorPage
      editor={editor}
      title={isTemplate ? value.subject || title : title}
      back={paths.documents(value.type)}
      pathOf={(savedId) => paths.document(value.type, savedId)}
      width={showPdf ? 'full' : undefined}
      aside={showPdf && <PdfPreview make={makePdf} />}
      below={editor.row && <DraftCompanions row={editor.row} />}
      actions={
        <>
          <Download name={title} make={makePdf} />
          {base && <CopyMenu body={base} />}
          {!isTemplate && <IssueButton editor={editor} onCheck={() => setChecking(true)} />}
        </>
      }
    >
      {isTemplate ? <Texts editor={editor} /> : <Recipient editor={editor} />}
      <Section title={t(documentFields.items)}>
        <LineEditor editor={editor} />
        <DraftTotals editor={editor} />
      </Section>
      <Details editor={editor} />
      {!isTemplate && <Texts editor={editor} />}
    </EditorPage>
  );
}
