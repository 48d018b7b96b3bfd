import { readFile, stat } from 'node:fs/promises';
import { openSource, type ImportSource } from '@presshaus/shared/tables/import-source';
import type { Importer, Mapping, Reading } from '@presshaus/shared/tables/importer';
import { answerLabels, questionLabels } from '@presshaus/shared/tables/labels';
import { requireReadableSize } from '@presshaus/shared/tables/read-sheets';
import type { Answers, Question } from '@presshaus/shared/tables/spellings';
import { StartError } from '../../platform/start-error';

export interface ReadFlags extends Answers {
  /** Each is `field=heading`. */
  column?: string[];
}

export type FileReading = Reading<unknown> & Pick<ImportSource<unknown>, 'table'>;

async function load(path: string): Promise<Uint8Array> {
  const unreadable = ({ code = 'unknown cause' }: NodeJS.ErrnoException): never => {
    throw new StartError(code === 'ENOENT' ? `There is no file ${path}.` : `${path} cannot be read (${code}).`);
  };
  requireReadableSize((await stat(path).catch(unreadable)).size);
  return readFile(path).catch(unreadable);
}

function mappingOf(
  { columns }: Importer<string, unknown>,
  { table }: ImportSource<unknown>,
  chosen: string[],
): Mapping<string> {
  const mapping = { ...table?.proposed };
  for (const each of chosen) {
    const [, field = '', heading = ''] = /^(\w+)=(.*)$/.exec(each) ?? [];
    if (!Object.hasOwn(columns, field))
      throw new StartError(`--column ${each} names no field; there are ${Object.keys(columns).join(', ')}.`);
    const place =
      table?.headings.findIndex(
        (own, at) => own.toLowerCase() === heading.toLowerCase() || String(at + 1) === heading,
      ) ?? -1;
    if (heading && place < 0) throw new StartError(`The file has no column “${heading}”.`);
    mapping[field] = heading ? place : undefined;
  }
  return mapping;
}

function asked({ topic, row, cell }: Question): string {
  const flags = Object.keys(answerLabels[topic]).map((answer) => `--${topic} ${answer}`);
  return `${questionLabels[topic](row, cell).en} Say so with ${flags.join(' or ')}.`;
}

/** What the screen would ask ends the command, with the flag that answers it. */
export async function readImportFile(
  importer: Importer<string, unknown>,
  path: string,
  flags: ReadFlags,
): Promise<FileReading> {
  const source = await openSource([importer], await load(path));
  const reading = source.read(mappingOf(importer, source, flags.column ?? []), flags);
  if (reading.questions?.length) throw new StartError(reading.questions.map(asked).join('\n'));
  return { ...reading, table: source.table };
}
