import { MultiSelect, NativeSelect } from '@mantine/core';
import { extensionsOf, fileKinds, fileOrders, kindOf, tagsOf } from '@presshaus/shared/features/files/browsing';
import { fileFields } from '@presshaus/shared/features/files/labels';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { fileLabels as labels, kindLabels, orderLabels } from './labels';
import { TAG_SEPARATOR, tagsOfFilter, type Library } from './use-library';

export function FileFilters({ library: { all, filters, filter } }: { library: Library }): ReactNode {
  const t = useText();
  const { type = '', tags, sort = '' } = filters;
  const chosenTags = tagsOfFilter(tags);
  const kinds = fileKinds.filter((kind) => kind === type || all.some(({ data }) => kindOf(data) === kind));
  // What is chosen stays on offer when its last file goes, so that it can be seen and taken off.
  const endings = new Set([...extensionsOf(all), ...(type && !kinds.some((kind) => kind === type) ? [type] : [])]);
  return (
    <>
      <NativeSelect
        aria-label={t(fileFields.mime_type)}
        value={type}
        onChange={({ target }) => filter({ type: target.value })}
        data={[
          { value: '', label: t(labels.allTypes) },
          ...kinds.map((kind) => ({ value: kind, label: t(kindLabels[kind]) })),
          ...[...endings].filter((ending) => !(ending in kindLabels)).map((value) => ({ value, label: `.${value}` })),
        ]}
      />
      <MultiSelect
        flex="1 1 130px"
        maw={280}
        searchable
        aria-label={t(labels.filterByTags)}
        placeholder={chosenTags.length > 0 ? undefined : t(fileFields.tags)}
        data={[...new Set([...tagsOf(all), ...chosenTags])]}
        value={chosenTags}
        onChange={(next) => filter({ tags: next.join(TAG_SEPARATOR) })}
      />
      <NativeSelect
        aria-label={t(labels.sort)}
        value={sort || 'newest'}
        onChange={({ target }) => filter({ sort: target.value })}
        data={fileOrders.map((order) => ({ value: order, label: t(orderLabels[order]) }))}
      />
    </>
  );
}
