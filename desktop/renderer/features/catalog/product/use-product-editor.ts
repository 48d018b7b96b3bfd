import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { followParent, retitled } from '@presshaus/shared/features/catalog/variants';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { useState } from 'react';
import { useRow, useWhere, useWorkspace } from '../../../data/hooks';
import { writeField } from '../../../kit/editor/field-paths';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { kitLabels } from '../../../kit/labels';
import { attempt } from '../../../kit/notify';
import { removeWithUndo } from '../save-changes';

export interface ProductEditor extends Editor<Product> {
  /** Of a variant: what it inherits from. */
  parent: Product | undefined;
  hasVariants: boolean;
}

const FOLLOW_DELAY_MS = 400;

/** Passes a parent's edits on to its variants once typing pauses, even if the editor has been left by then. */
function followerFor(replica: Replica, id: string): (before: Product, after: Product) => void {
  let followed: Product | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving: Promise<unknown> = Promise.resolve();
  const follow = async (from: Product, to: Product): Promise<void> => {
    for (const { id: variant, data } of replica.view.where(product, 'parent', id))
      await saveRecord(replica, product, variant, data, followParent(from, to, data));
  };
  return (before, after) => {
    const from = (followed ??= before);
    clearTimeout(timer);
    if (!product.schema.safeParse({ title: after.title, wine: after.wine, price: 0 }).success) return;
    timer = setTimeout(() => {
      followed = undefined;
      const work = saving.then(() => follow(from, after));
      saving = work.catch(() => undefined);
      attempt(() => work);
    }, FOLLOW_DELAY_MS);
  };
}

function oddities({ expected_days_until_shipping_min: least, expected_days_until_shipping: most }: Product): Problem[] {
  const isReversed = least !== null && most !== null && most < least;
  return isReversed ? [{ field: 'expected_days_until_shipping', text: problemLabels.atLeast(least) }] : [];
}

/** An editor that keeps a product and its variants in step. */
export function useProductEditor(id: string | undefined, blank: () => Product): ProductEditor {
  const { replica } = useWorkspace();
  const editor = useEditor(product, { id, blank, problems: oddities });
  const parent = useRow(product, editor.value.parent)?.data;
  const hasVariants = useWhere(product, 'parent', editor.id).length > 0;
  const [follow] = useState(() => followerFor(replica, editor.id));

  const change = (next: (value: Product) => Product): void =>
    editor.change((before) => {
      const after = next(before);
      if (hasVariants) follow(before, after);
      return parent ? retitled(parent.title, before, after) : after;
    });
  const removeFamily = async (): Promise<void> => {
    await editor.flush();
    await removeWithUndo(replica, [editor.id], () => kitLabels.removed(editor.value.title));
  };

  return {
    ...editor,
    parent,
    hasVariants,
    change,
    field: (path) => ({ ...editor.field(path), onChange: (next) => change((value) => writeField(value, path, next)) }),
    remove: hasVariants ? removeFamily : editor.remove,
  };
}
