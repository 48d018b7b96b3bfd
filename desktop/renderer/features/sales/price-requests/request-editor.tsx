import { Button, Grid, SimpleGrid } from '@mantine/core';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { customer, lookAlikes } from '@presshaus/shared/features/accounting/master-data/customer';
import { hasStock } from '@presshaus/shared/features/catalog/product';
import { requestFields } from '@presshaus/shared/features/sales/price-requests/labels';
import { knownCustomer, offerFor, offerStateOf } from '@presshaus/shared/features/sales/price-requests/offer';
import { priceRequest, type PriceRequest } from '@presshaus/shared/features/sales/price-requests/price-request';
import { address } from '@presshaus/shared/kernel/address';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useIsLoading, useReplica, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { AddressFields } from '../../../kit/fields/address-fields';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { RecordField } from '../../../kit/fields/record-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { attempt } from '../../../kit/notify';
import { Hint, Section } from '../../../kit/page';
import { languageLabels } from '../../accounting/documents/labels';
import { useCatalog } from '../../catalog/use-catalog';
import { MailLog } from '../../messages/mail-log';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { labels } from './labels';
import { requestPaths } from './paths';

const blank = (): PriceRequest => ({
  ...priceRequest.schema.parse({ address: { last_name: '-' } }),
  address: address.parse({}),
});
const blankLine = (): PriceRequest['items'][number] => ({ uuid: newId(), item: null, title: '', amount: 6 });

interface Part {
  editor: Editor<PriceRequest>;
}

export const RequestScreen = editorScreen(priceRequest, RequestEditor);

function RequestEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const editor = useEditor(priceRequest, { id, blank });
  const { field, row, problemAt } = editor;
  return (
    <EditorPage
      editor={editor}
      title={row ? priceRequest.title(row.data) : t(labels.newRequest)}
      note={row && <Hint>{formatInstant(row.created.at)}</Hint>}
      back={requestPaths.list}
      pathOf={requestPaths.request}
      width="narrow"
      actions={row && <OfferButton editor={editor} />}
      below={row && <MailLog about={row.id} />}
    >
      <Section title={t(labels.from)}>
        <CustomerField editor={editor} />
        <AddressFields {...field('address')} problemAt={(key) => problemAt(`address.${key}`)} autoFocus={!id} />
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
          <TextField {...field('email')} type="email" />
          <TextField {...field('address.phone')} />
          <SelectField {...field('language')} choices={choicesOf(languageLabels)} />
        </SimpleGrid>
      </Section>
      <Section title={t(requestFields.items)}>
        <Lines editor={editor} />
        <LongTextField {...field('message')} />
      </Section>
      <Section>
        <LongTextField {...field('note')} />
        <SwitchField {...field('closed')} />
      </Section>
    </EditorPage>
  );
}

function CustomerField({ editor: { field, value, change } }: Part): ReactNode {
  const [t, { model }, customers] = [useText(), useWorkspace().replica, useRows(customer)];
  const known = knownCustomer(model, customers, value);
  const [twin] = known ? [] : lookAlikes(model, value.address, '');
  const choose = (id: string | null): void => {
    const chosen = customers.find((row) => row.id === id)?.data;
    const details = chosen && { address: chosen.address, email: chosen.email, language: chosen.language };
    change((now) => ({ ...now, ...(priceRequest.title(now) === '' && details), customer: id }));
  };
  return (
    <>
      <RecordField {...field('customer')} of={customer} onChange={choose} />
      {value.customer === null && (
        <Hint>
          {t(known ? labels.goesTo(customer.title(known.data)) : labels.newCustomer)}{' '}
          {twin && t(labels.alike(customer.title(twin.data)))}
        </Hint>
      )}
    </>
  );
}

function Lines({ editor }: Part): ReactNode {
  const catalog = useCatalog();
  const goods = catalog.products
    .filter(({ id, data }) => hasStock(data) && catalog.variantsOf(id).length === 0)
    .map(({ id, data }) => [id, data.title] as const)
    .sort((a, b) => a[1].localeCompare(b[1], 'de'));
  return (
    <RowsField
      {...editor.field('items')}
      problemAt={(path) => editor.problemAt(`items.${path}`)}
      addLabel={labels.addLine}
      oneLine
      blank={blankLine}
    >
      {({ entry, field, set, isNew }) => (
        <Grid gap="xs">
          <Grid.Col span={9}>
            <SelectField
              {...field('item', requestFields.item)}
              choices={goods.some(([id]) => id === entry.item) ? goods : [[entry.item, entry.title], ...goods]}
              onChange={(item) => set({ item, title: catalog.get(item ?? '')?.data.title ?? entry.title })}
              autoFocus={isNew}
            />
          </Grid.Col>
          <Grid.Col span={3}>
            <NumberField {...field('amount', requestFields.amount)} />
          </Grid.Col>
        </Grid>
      )}
    </RowsField>
  );
}

function OfferButton({ editor }: Part): ReactNode {
  const [t, navigate, settings, { replica }] = [useText(), useNavigate(), useConfig(), useWorkspace()];
  const { id, value, problems, readOnly } = editor;
  const state = useReplica(({ model }) => offerStateOf(model, value));
  // Until all customers have arrived, a known one would be taken for new.
  const isLoading = useIsLoading();
  const [isBusy, setBusy] = useState(false);

  const make = async (): Promise<void> => {
    setBusy(true);
    const plan = offerFor(replica.model, replica.view.rows(customer), { id, data: value }, settings);
    if (plan.customer.isNew) await saveRecord(replica, customer, plan.customer.id, null, plan.customer.data);
    if (offerStateOf(replica.model, { ...value, offer: plan.id }) === 'open')
      await saveRecord(replica, draft, plan.id, null, plan.body);
    editor.change((now) => ({ ...now, offer: plan.id, customer: plan.customer.id }));
    await editor.flush();
    await navigate(paths.document('offer', plan.id));
  };

  if (state !== 'open' && value.offer) {
    return (
      <Button component={Link} to={paths.document('offer', value.offer)} variant="default">
        {t(labels.openOffer)}
      </Button>
    );
  }
  return (
    <Button
      disabled={readOnly || isBusy || isLoading || problems.length > 0}
      onClick={() => attempt(() => make().finally(() => setBusy(false)))}
    >
      {t(labels.makeOffer)}
    </Button>
  );
}
