import { Badge, Button, Group, Pagination, Text } from '@mantine/core';
import { formatFileSize } from '@presshaus/shared/features/files/file-size';
import { fileFields } from '@presshaus/shared/features/files/labels';
import { isPicture, isPublicFile, shownArea } from '@presshaus/shared/features/files/picture';
import type { StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useIsLoading } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { SearchInput } from '../../kit/list/search-input';
import { EmptyCard, Hint } from '../../kit/page';
import { FileFilters } from './file-filters';
import { fileLabels as labels } from './labels';
import { Thumbnail } from './thumbnail';
import { UploadBadge } from './uploads';
import type { FileRow, Library } from './use-library';

export function measuresOf(file: StoredFile, language: Language): string {
  const area = isPicture(file) && shownArea(file, file);
  return [area && `${area.width} × ${area.height}`, formatFileSize(file.size, language)].filter(Boolean).join(' · ');
}

interface FileGridProps {
  library: Library;
  /** The file's name as a link or button of the class `list-link`, which covers the whole tile. */
  opener: (row: FileRow) => ReactNode;
  /** In the tile's corner, such as a checkbox. */
  corner?: (row: FileRow) => ReactNode;
  /** Between the filters and the tiles. */
  children?: ReactNode;
}

export function FileGrid({ library, opener, corner, children }: FileGridProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const isLoading = useIsLoading();
  return (
    <>
      <Group gap="xs">
        <SearchInput
          data-autofocus
          flex="1 1 150px"
          value={library.filters.fuzzy}
          onChange={(fuzzy) => library.filter({ fuzzy })}
        />
        <FileFilters library={library} />
        <Group ml="auto" role="status">
          <Hint>{t(labels.count(library.items.length))}</Hint>
        </Group>
      </Group>
      {children}
      {library.items.length === 0 ? (
        <EmptyCard>
          <Hint>{t(isLoading ? kitLabels.stillLoading : library.isEmpty ? labels.noFiles : kitLabels.noMatch)}</Hint>
          {!library.isEmpty && (
            <Button variant="default" onClick={() => library.filter()}>
              {t(kitLabels.clearFilters)}
            </Button>
          )}
        </EmptyCard>
      ) : (
        <ul className="file-grid" aria-label={t(labels.files)}>
          {library.shown.map((row) => (
            <li key={row.id} className="card file-tile">
              <Thumbnail file={row.data} />
              <div className="file-tile-words">
                {opener(row)}
                <Text size="xs" c="dimmed" truncate>
                  {measuresOf(row.data, language)}
                </Text>
              </div>
              <div className="file-tile-badges">
                {!isPublicFile(row.data) && <Badge color="gray">{t(fileFields.private)}</Badge>}
                <UploadBadge hash={row.data.hash} />
              </div>
              <div className="file-tile-corner list-box">{corner?.(row)}</div>
            </li>
          ))}
        </ul>
      )}
      {library.pages > 1 && (
        <Pagination
          mx="auto"
          withControls={false}
          total={library.pages}
          value={library.page}
          getItemProps={(page) => ({ 'aria-label': t(labels.page(page)) })}
          onChange={(page) => library.filter({ page: String(page) })}
        />
      )}
    </>
  );
}
