import { IMPORT_RUNS_PATH, UNDO_IMPORT_PATH } from '@presshaus/shared/features/imports/import-run';
import type { WorkArea } from '@presshaus/shared/kernel/areas';
import { found } from '@presshaus/shared/kernel/errors';
import { instant, storedText } from '@presshaus/shared/kernel/fields';
import { importPath } from '@presshaus/shared/tables/importer';
import { outcomeLabels } from '@presshaus/shared/tables/labels';
import { z } from 'zod';
import { importKinds } from '../../imports/kinds';
import { calls, integers, texts, type Call, type Scope } from './call';

const AREAS: Record<string, WorkArea> = {
  products: 'catalog',
  customers: 'accounting',
  invoices: 'books',
  subscribers: 'newsletter',
  bank: 'books',
};

const scopesIn = (area: WorkArea): Scope[] => [`${area}:create`, `${area}:update`];
const orScopes = (['accounting', 'books', 'newsletter'] as const).map(scopesIn);

const results = z.array(z.object({ outcome: z.enum(Object.keys(outcomeLabels)), note: storedText.optional() }));
const run = z.object({
  ...texts('id', 'kind', 'file', 'by'),
  at: instant,
  ...integers('added', 'updated'),
  undone: z.boolean(),
});
const undone = z.object({
  isDone: z.boolean(),
  ...integers('removed', 'restored'),
  left: z.array(z.object({ title: z.string(), why: storedText })),
});

export const importCalls: Call[] = [
  ...importKinds.map(({ importer: { kind }, batch }) =>
    calls(
      `POST ${importPath(kind)}`,
      `Import ${kind}; a record that is sent again adds nothing`,
      scopesIn(found(AREAS[kind])),
      { input: batch, answer: z.object({ results }) },
    ),
  ),
  calls(`GET ${IMPORT_RUNS_PATH}`, 'The recent imports of the kinds that the caller may make', scopesIn('catalog'), {
    answer: z.object({ items: z.array(run) }),
    orScopes,
  }),
  calls(`POST ${UNDO_IMPORT_PATH}`, 'Undo a part of an import; repeat it until `isDone`', scopesIn('catalog'), {
    input: z.object({ run: z.uuid() }),
    answer: undone,
    orScopes,
  }),
].flat();
