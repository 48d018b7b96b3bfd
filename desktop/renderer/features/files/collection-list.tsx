import { galleryFields } from '@presshaus/shared/features/files/labels';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { ListPage } from '../../kit/list/list-page';
import { recordRules, useList } from '../../kit/list/use-list';
import type { Collection } from './collections';
import { FileTabs } from './file-tabs';
import { fileLabels as labels } from './labels';
import { UsesInBrief } from './uses';

export function CollectionList<Data extends { title: string }>({ of }: { of: Collection<Data> }): ReactNode {
  const t = useText();
  const rules = useMemo(() => recordRules(of.entity), [of]);
  return (
    <ListPage
      title={of.plural}
      list={useList(useRows(of.entity), rules)}
      emptyHint={of.emptyHint}
      tabs={<FileTabs />}
      create={{ label: of.create, path: of.pathOf() }}
      pathOf={({ id }) => of.pathOf(id)}
      columns={[
        { label: galleryFields.title, width: '1fr', cell: ({ data }) => data.title },
        { label: labels.usedIn, width: '1fr', wideOnly: true, cell: ({ id }) => <UsesInBrief id={id} /> },
        {
          label: labels.contents,
          width: '100px',
          align: 'end',
          cell: ({ data }) => t(of.count(of.entries(data).length)),
        },
      ]}
    />
  );
}
