import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { useSelection } from '../../kit/list/use-selection';
import { attempt } from '../../kit/notify';
import { Page } from '../../kit/page';
import { ChooseFiles, DropArea } from './drop-area';
import { FileGrid } from './file-grid';
import { FileTabs } from './file-tabs';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';
import { QuotaMeter } from './quota-meter';
import { SelectionBar } from './selection-bar';
import { UploadStatus } from './uploads';
import { useAddFiles } from './use-add-files';
import { shelf, tagsOfFilter, useLibrary } from './use-library';

const everything = shelf('files', ({ subject }) => subject === null);

export function LibraryPage(): ReactNode {
  const t = useText();
  const library = useLibrary(everything);
  const selection = useSelection(library.items, ({ data }) => data.name);
  // The tags that are filtered by work like a folder: what is dropped there gets them.
  const adder = useAddFiles({ subject: null, tags: tagsOfFilter(library.filters.tags) });
  const upload = (files: File[]): void => {
    library.filter({ fuzzy: '', type: '', sort: '' });
    attempt(() => adder.add(files));
  };

  return (
    <Page
      title={t(labels.files)}
      actions={<ChooseFiles label={t(labels.upload)} loading={adder.left > 0} onFiles={upload} />}
    >
      <FileTabs />
      <DropArea onFiles={upload} tall>
        <FileGrid
          library={library}
          opener={({ id, data }) => (
            <Link className="list-link" to={filePaths.file(id)} title={data.name}>
              {data.name}
            </Link>
          )}
          corner={(row) => (
            <input
              type="checkbox"
              aria-label={t(kitLabels.select(row.data.name))}
              checked={selection.has(row)}
              onChange={({ target }) => selection.set([row], target.checked)}
            />
          )}
        >
          <UploadStatus />
        </FileGrid>
        <QuotaMeter />
      </DropArea>
      <SelectionBar selection={selection} library={library} />
    </Page>
  );
}
