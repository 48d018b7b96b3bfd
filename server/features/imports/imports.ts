import { IMPORT_RUNS_PATH, UNDO_IMPORT_PATH, type ImportRun } from '@presshaus/shared/features/imports/import-run';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { z } from 'zod';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { batchIdOf, importBatch, importRun } from './change-log';
import { installImportRoute } from './import-route';
import { importKinds, movingIn } from './kinds';
import { undoImport } from './undo-import';

/** What undoes an import holds people's earlier data, so it is not kept for long. */
const UNDO_MINUTES = 30 * 24 * 60;
const HOUR_MS = 3_600_000;

function kindsOf(actor: Actor): string[] {
  const kinds = importKinds.filter((kind) => kind.allowed(actor)).map(({ importer }) => importer.kind);
  requireThat(actor, kinds.length > 0);
  return kinds;
}

async function forgetOldRuns({ privateData, clock }: Platform): Promise<void> {
  for await (const { id, data } of privateData.scan(importRun)) {
    if (addMinutes(data.at, UNDO_MINUTES) > clock()) continue;
    for (let count = 1; count <= data.batches; count++) await privateData.remove(importBatch, batchIdOf(id, count));
    await privateData.remove(importRun, id);
  }
}

export function installImports(platform: Platform): void {
  const { routes, privateData, jobs } = platform;
  for (const kind of movingIn) installImportRoute(platform, kind);
  jobs.every(HOUR_MS, 'old imports', () => forgetOldRuns(platform));

  routes.api.get(IMPORT_RUNS_PATH.replace('/api', ''), async (request, response) => {
    const kinds = kindsOf(actorOf(request));
    const items: ImportRun[] = [];
    for await (const { id, data } of privateData.scan(importRun))
      if (kinds.includes(data.kind)) items.push({ id, ...data });
    response.json({ items: items.sort((a, b) => b.at.localeCompare(a.at)) });
  });

  routes.api.post(UNDO_IMPORT_PATH.replace('/api', ''), async (request, response) => {
    const actor = actorOf(request);
    const kinds = kindsOf(actor);
    const { run } = validate(z.object({ run: z.uuid() }), request.body);
    const { kind } = found(await privateData.get(importRun, run));
    requireThat(actor, kinds.includes(kind));
    response.json(await undoImport(platform, actor, run, kind));
  });
}
