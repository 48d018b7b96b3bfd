import { Button, Group } from '@mantine/core';
import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { listingsOf } from '@presshaus/shared/features/catalog/offer';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { groupLink } from '@presshaus/shared/features/catalog/product-view';
import { slugOf } from '@presshaus/shared/kernel/slug';
import { contentFields, contentLabels } from '@presshaus/shared/features/content/labels';
import { link } from '@presshaus/shared/features/content/link';
import { publishedPages } from '@presshaus/shared/features/content/published-pages';
import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import type { SiteReader } from '@presshaus/shared/features/content/site-reader';
import { shownEntries, shownEvents, storySlug } from '@presshaus/shared/features/content/stories';
import { isPublicFile } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { product } from '@presshaus/shared/features/catalog/product';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Text } from '@presshaus/shared/kernel/labels';
import { foldForSearch, matcherFor } from '@presshaus/shared/kernel/search';
import { check } from '@presshaus/shared/kernel/validation';
import { IconLink } from '@tabler/icons-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useText } from '../../../data/language';
import { Dialog } from '../../../kit/dialog';
import type { FieldLook, FieldProps } from '../../../kit/fields/field-props';
import { SuggestField } from '../../../kit/fields/suggest-field';
import { labels } from '../labels';
import { useSiteReader } from '../use-site';

const SUGGESTED = 8;

/** All of ours that a link can lead to. Each address outlives a change of its title. */
function targetsOf(reader: SiteReader): [kind: Text, title: string, href: string][] {
  type Target = ReturnType<typeof targetsOf>[number];
  const files = reader.all(storedFile).filter(({ data }) => isPublicFile(data));
  return [
    ...publishedPages(reader).map(({ content }): Target => [contentLabels.page, content.title.de, content.path]),
    [contentLabels.page, labels.shop.de, shopPaths.shop],
    ...catalogOf(reader)
      .groups.filter(({ data }) => !data.offline)
      .map((row): Target => [productGroup.name, row.data.title, groupLink(row, 'de').href]),
    ...listingsOf(reader).map(({ row: { id, data } }): Target => [
      product.name,
      data.title,
      shopPaths.product(slugOf(id, data.title)),
    ]),
    ...shownEntries(reader).map((row): Target => [
      contentLabels.entry,
      row.data.title.de,
      sitePaths.entry(storySlug(row)),
    ]),
    ...shownEvents(reader).map((row): Target => [
      contentLabels.event,
      row.data.title.de,
      sitePaths.event(storySlug(row)),
    ]),
    ...files.map(({ id, data }): Target => [storedFile.name, data.name, sitePaths.file(id)]),
  ];
}

/** Takes any address, and finds our own pages, products, news, events and files by name. */
export function LinkField(field: FieldProps<string> & FieldLook & { inPlace?: boolean }): ReactNode {
  const t = useText();
  const reader = useSiteReader();
  return (
    <SuggestField
      {...field}
      placeholder={labels.linkHint}
      icon={<IconLink size={15} />}
      suggest={(typed) => {
        const matches = matcherFor(typed);
        const found = targetsOf(reader).filter(([, title, href]) => matches(foldForSearch(`${title} ${href}`)));
        return found.slice(0, SUGGESTED).map(([kind, label, id]) => ({ id, label, detail: t(kind) }));
      }}
      onPick={field.onChange}
    />
  );
}

interface LinkPickerProps {
  value: string;
  /** An empty one removes the link. */
  onPick: (href: string) => void;
  onClose: () => void;
}

export function LinkPicker({ value, onPick, onClose }: LinkPickerProps): ReactNode {
  const t = useText();
  const [{ typed, problem }, setState] = useState<{ typed: string; problem?: Text | undefined }>({ typed: value });
  const pick = (href: string): void => {
    onClose();
    onPick(href);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const checked = check(link, typed);
    if (checked.ok) pick(checked.value);
    else setState({ typed, problem: checked.problems[0]?.text });
  };
  return (
    <Dialog title={t(labels.link)} onClose={onClose}>
      <form onSubmit={submit} style={{ display: 'contents' }}>
        <LinkField
          label={contentFields.path}
          value={typed}
          problem={problem}
          onChange={(next) => setState({ typed: next })}
          autoFocus
        />
        <Group justify="end" gap="xs">
          {value && (
            <Button variant="default" onClick={() => pick('')}>
              {t(labels.removeLink)}
            </Button>
          )}
          <Button type="submit">{t(labels.apply)}</Button>
        </Group>
      </form>
    </Dialog>
  );
}
