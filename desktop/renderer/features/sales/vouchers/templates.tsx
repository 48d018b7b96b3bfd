import { SimpleGrid } from '@mantine/core';
import { statutoryEnd } from '@presshaus/shared/features/sales/voucher';
import { templateFields, voucherPdfLabels } from '@presshaus/shared/features/sales/vouchers/labels';
import {
  voucherPicture,
  voucherTemplate,
  type VoucherTemplate,
} from '@presshaus/shared/features/sales/vouchers/template';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRow, useRows } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { blankOf } from '../../../kit/editor/blank';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { LongTextField, TextField } from '../../../kit/fields/basic-fields';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { recordRules, useList } from '../../../kit/list/use-list';
import { Hint, Section } from '../../../kit/page';
import { PdfPreview } from '../../../kit/pdf/pdf-preview';
import { promotionTabs } from '../promotions/paths';
import { labels } from './labels';
import { voucherPaths } from './paths';
import { PictureField } from './picture-field';
import { useVoucherPdf } from './use-voucher-pdf';

const rules = recordRules(voucherTemplate, {
  compare: (a, b) => a.data.title.localeCompare(b.data.title, 'de'),
});

function Swatch({ image, color }: VoucherTemplate): ReactNode {
  const picture = useRow(voucherPicture, image)?.data.image;
  const background = picture ? `center / cover url(${picture})` : color;
  return <span style={{ display: 'block', width: 49, height: 28, borderRadius: 4, background }} />;
}

export function TemplateList(): ReactNode {
  return (
    <ListPage
      title={labels.templates}
      list={useList<Row<VoucherTemplate>>(useRows(voucherTemplate), rules)}
      emptyHint={labels.noTemplates}
      tabs={<LinkTabs tabs={promotionTabs} />}
      create={{ label: labels.newTemplate, path: voucherPaths.template() }}
      pathOf={({ id }) => voucherPaths.template(id)}
      columns={[
        { label: templateFields.title, width: '1fr', cell: ({ data }) => data.title },
        { label: templateFields.heading, width: '1fr', wideOnly: true, cell: ({ data }) => data.heading },
        { label: templateFields.image, width: '60px', cell: ({ data }) => <Swatch {...data} /> },
      ]}
    />
  );
}

const blank = (): VoucherTemplate => blankOf(voucherTemplate, 'title');
const SAMPLE_VALUE = 5000;

export const TemplateScreen = editorScreen(voucherTemplate, TemplateEditor);

function TemplateEditor({ id }: OfRecord): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const editor = useEditor(voucherTemplate, { id, blank });
  const { field, value } = editor;
  const sample = { value: SAMPLE_VALUE, recipient: t(labels.sampleRecipient), message: t(labels.sampleMessage) };
  const make = useVoucherPdf({ ...sample, language, code: null, lastDay: statutoryEnd(dayOf(systemClock())) }, value);
  return (
    <EditorPage
      editor={editor}
      title={value.title || t(labels.newTemplate)}
      back={voucherPaths.templates}
      pathOf={voucherPaths.template}
      width="full"
      aside={<PdfPreview make={make} />}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          <TextField {...field('title')} required autoFocus={!id} />
          <TextField {...field('color')} type="color" />
          <TextField {...field('heading')} placeholder={voucherPdfLabels.heading} />
          <TextField {...field('heading_en')} />
          <LongTextField {...field('text')} rows={3} />
          <LongTextField {...field('text_en')} rows={3} />
        </SimpleGrid>
        <PictureField {...field('image')} />
        <Hint>{t(labels.templateHint)}</Hint>
      </Section>
    </EditorPage>
  );
}
