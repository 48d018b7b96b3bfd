import { requireThat } from '@presshaus/shared/kernel/permissions';
import { importPath } from '@presshaus/shared/tables/importer';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import type { ImportKind } from './import-kind';

/** The device reads the file, and sends its records here in batches. */
export function installImportRoute(platform: Platform, kind: ImportKind): void {
  platform.routes.api.post(importPath(kind.importer.kind).replace('/api', ''), async (request, response) => {
    const actor = actorOf(request);
    requireThat(actor, kind.allowed(actor));
    response.json({ results: await kind.store(platform, actor, request.body) });
  });
}
