import { Badge, Button, Group } from '@mantine/core';
import { contentFields, menuNames } from '@presshaus/shared/features/content/labels';
import { liveIdOf, livePage, page, type Page } from '@presshaus/shared/features/content/page';
import { pathKey } from '@presshaus/shared/features/content/page-path';
import { publishedPages } from '@presshaus/shared/features/content/published-pages';
import { starterPages } from '@presshaus/shared/features/content/starter-pages';
import { searchTextOf } from '@presshaus/shared/kernel/entity';
import { useState, type ReactNode } from 'react';
import { useText } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import { ListPage } from '../../../kit/list/list-page';
import { useList, type ListRules } from '../../../kit/list/use-list';
import { labels, stateLabels } from '../labels';
import { contentPaths as paths } from '../paths';
import { useSiteReader } from '../use-site';
import { MenuDialog } from './menu-dialog';
import { StateBadge, stateOfPage, type State } from './page-state';

interface Listed {
  /** Undefined for a starter page. */
  id: string | undefined;
  data: Page;
  state: State;
}

const placeOf = ({ path, menu }: Page): number => (path === '/' ? -1 : Object.keys(menuNames).indexOf(menu));

const rules: ListRules<Listed> = {
  name: 'pages',
  searchText: ({ data }) => searchTextOf(page, data),
  compare: ({ data: a }, { data: b }) =>
    placeOf(a) - placeOf(b) || a.order - b.order || a.title.de.localeCompare(b.title.de),
  status: ({ state }) => state,
};

export function PageList(): ReactNode {
  const t = useText();
  const reader = useSiteReader();
  const [isArranging, setArranging] = useState(false);
  const own = reader
    .all(page)
    .map(({ id, data }) => ({ id, data, state: stateOfPage(data, reader.get(livePage, liveIdOf(id))?.data) }));
  const standing = publishedPages(reader).map(({ content }) => content);
  const starters = starterPages
    .filter((data) => standing.includes(data) && !own.some((each) => pathKey(each.data.path) === pathKey(data.path)))
    .map((data): Listed => ({ id: undefined, data, state: 'starter' }));
  const { draft, changed, published, starter } = stateLabels;

  return (
    <ListPage
      title={labels.pages}
      list={useList([...own, ...starters], rules)}
      emptyHint={labels.noPages}
      statuses={{ draft, changed, published, starter }}
      create={{ label: labels.newPage, path: paths.page() }}
      actions={
        <Button
          variant="default"
          disabled={own.filter(({ data }) => data.menu !== 'none').length < 2}
          onClick={() => setArranging(true)}
        >
          {t(labels.arrangeMenu)}
        </Button>
      }
      pathOf={({ id, data }) => (id ? paths.page(id) : paths.starter(data.path))}
      columns={[
        { label: contentFields.title, width: '2fr', cell: ({ data }) => data.title.de },
        { label: contentFields.path, width: '1.5fr', wideOnly: true, cell: ({ data }) => data.path },
        { label: contentFields.menu, width: '140px', wideOnly: true, cell: ({ data }) => t(menuNames[data.menu]) },
        {
          label: kitLabels.status,
          width: '1.6fr',
          cell: ({ data, state }) => (
            <Group gap="1px 4px">
              <StateBadge state={state} />
              {data.needs_review && <Badge color="orange">{t(labels.needsReview)}</Badge>}
            </Group>
          ),
        },
      ]}
    >
      {isArranging && <MenuDialog onClose={() => setArranging(false)} />}
    </ListPage>
  );
}
