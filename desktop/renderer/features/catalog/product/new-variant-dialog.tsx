import { Button, SimpleGrid, Stack } from '@mantine/core';
import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import type { Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Text } from '@presshaus/shared/kernel/labels';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router';
import { useWhere, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Dialog, DialogButtons } from '../../../kit/dialog';
import { TextField } from '../../../kit/fields/basic-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { attempt } from '../../../kit/notify';
import { Hint, Notice } from '../../../kit/page';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { productLabels } from './labels';
import { draftOf, firstGuess, type Typed } from './new-variant';
import { priceLabelOf } from './price-section';

/** A product that has no variants yet becomes the first one, under a new parent. */
export function NewVariantDialog({ source, onClose }: { source: Row<Product>; onClose: () => void }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [{ replica }, { shop }] = [useWorkspace(), useConfig()];
  const variants = useWhere(product, 'parent', source.id).map(({ data }) => data);
  const [typed, setTyped] = useState(() => firstGuess(source.data, variants));
  const [stage, setStage] = useState<'typing' | 'refused' | 'saving'>('typing');
  const [newParentId] = useState(newId);
  const { split, variant, problems } = draftOf(source, variants, typed, newParentId);

  const add = async (): Promise<void> => {
    if (split) {
      await saveRecord(replica, product, newParentId, null, split.parent);
      await saveRecord(replica, product, source.id, source.data, split.variant);
    }
    await saveRecord(replica, product, newId(), null, variant);
    if (split) await navigate(paths.product(newParentId), { replace: true });
  };
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (Object.keys(problems).length > 0 || !event.currentTarget.checkValidity()) return setStage('refused');
    setStage('saving');
    attempt(() => add().finally(onClose));
  };
  const shown = stage === 'refused' ? problems : {};
  const field = <Key extends keyof Typed>(key: Key, label: Text): FieldProps<Typed[Key]> => ({
    label,
    value: typed[key],
    onChange: (value) => setTyped((now) => ({ ...now, [key]: value })),
    problem: shown[key],
  });

  return (
    <Dialog title={t(productLabels.addVariant)} size="lg" onClose={onClose}>
      <form onSubmit={submit} noValidate>
        <Stack>
          <SimpleGrid cols={{ base: 1, xs: source.data.wine ? 3 : 2 }}>
            {source.data.wine ? (
              <>
                <NumberField
                  {...field('vintage', productFields.vintage)}
                  grouped={false}
                  whenEmpty={null}
                  live
                  autoFocus
                />
                <NumberField {...field('volume_ml', productFields.volume_ml)} live />
              </>
            ) : (
              <>
                <TextField {...field('name', productFields.name)} placeholder={productLabels.nameExample} autoFocus />
                {split && <TextField {...field('firstValue', productLabels.firstValue)} />}
                <TextField {...field('value', productLabels.newValue)} />
              </>
            )}
            <MoneyField {...field('price', priceLabelOf(shop))} live />
          </SimpleGrid>
          {shown.variant && <Notice tone="problem">{t(shown.variant)}</Notice>}
          <Hint>
            {t(productLabels.willBeCalled(variant.title))} {split && t(productLabels.firstStays(split.variant.title))}
          </Hint>
          <DialogButtons>
            <Button type="submit" disabled={stage === 'saving'}>
              {t(productLabels.addVariant)}
            </Button>
          </DialogButtons>
        </Stack>
      </form>
    </Dialog>
  );
}
