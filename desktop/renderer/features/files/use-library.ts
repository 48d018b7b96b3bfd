import { compareFiles, fileOrders, hasTags, isOfType } from '@presshaus/shared/features/files/browsing';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useMemo } from 'react';
import { useRows } from '../../data/hooks';
import { searchTextOfRow, useList, type List, type ListRules } from '../../kit/list/use-list';

export type FileRow = Row<StoredFile>;

const PAGE_SIZE = 48;
/** Between the tags of the filter, which is remembered as one text. */
export const TAG_SEPARATOR = '\n';
export const tagsOfFilter = (filter: string | undefined): string[] => (filter ? filter.split(TAG_SEPARATOR) : []);

/** Which files a screen offers. Keep it outside the component. */
export interface Shelf {
  rules: ListRules<FileRow>;
  holds: (file: StoredFile) => boolean;
}

export function shelf(name: string, holds: Shelf['holds']): Shelf {
  const rules: ListRules<FileRow> = {
    name,
    searchText: (row) => searchTextOfRow(storedFile, row),
    compare: compareFiles.newest,
    filters: {
      type: (type) => (row) => isOfType(row.data, type),
      tags: (tags) => (row) => hasTags(row.data, tagsOfFilter(tags)),
    },
  };
  return { rules, holds };
}

export interface Library extends List<FileRow> {
  /** Without filters. */
  all: FileRow[];
  /** The items of the present page. */
  shown: FileRow[];
  page: number;
  pages: number;
}

/** Type, tags, order, search and page are remembered for each shelf. */
export function useLibrary({ rules, holds }: Shelf): Library {
  const rows = useRows(storedFile);
  const all = useMemo(() => rows.filter(({ data }) => holds(data)), [rows, holds]);
  const list = useList(all, rules);
  const order = fileOrders.find((each) => each === list.filters.sort) ?? 'newest';
  const items = useMemo(() => list.items.toSorted(compareFiles[order]), [list.items, order]);
  const pages = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const page = Math.min(Number(list.filters.page) || 1, pages);
  return {
    ...list,
    ...{ all, items, page, pages },
    shown: items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    filter: (changes) => list.filter(changes && { page: '', ...changes }),
  };
}
