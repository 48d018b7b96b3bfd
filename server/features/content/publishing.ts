import { contentLabels } from '@presshaus/shared/features/content/labels';
import {
  contentOf,
  liveIdOf,
  livePage,
  page,
  pageRevision,
  publishPage,
  withdrawPage,
} from '@presshaus/shared/features/content/page';
import { pathKey } from '@presshaus/shared/features/content/page-path';
import { pageAt, publishedPages } from '@presshaus/shared/features/content/published-pages';
import { conflict } from '@presshaus/shared/kernel/errors';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';

const revisionIdOf = (commandId: string): string => derivedId('revision', commandId);

export function installPublishing({ commands, records, routes, settings }: Platform): void {
  const { model } = records;

  function requireFree(path: string, pageId: string): void {
    if (`${pathKey(path)}/`.startsWith(`${settings.backOfficePath}/`)) throw conflict(contentLabels.reservedPath);
    const other = pageAt(publishedPages(model), path);
    if (other?.id && other.id !== pageId) throw conflict(contentLabels.pathTaken(other.content.title.de));
  }

  // The published page is the commit point. A revision without one is harmless, and is used when the command is repeated.
  commands.handle(publishPage, {
    isDone: (pageId, _input, id) => model.get(livePage, liveIdOf(pageId))?.data.revision === revisionIdOf(id),
    run: ({ id, actor, subject }) =>
      records.pipeline.hold('page addresses', async () => {
        const content = { ...contentOf(subject.data), page: subject.id };
        requireFree(content.path, subject.id);
        await records.step(actor).ensure(pageRevision, content, revisionIdOf(id));
        const paths = model.find(pageRevision, 'page', subject.id).map(({ data }) => data.path);
        const earlier_paths = [...new Set(paths)].filter((path) => pathKey(path) !== pathKey(content.path));
        const live = { ...content, revision: revisionIdOf(id), earlier_paths };
        await records.step(actor).put(livePage, live, liveIdOf(subject.id));
      }),
  });

  commands.handle(withdrawPage, {
    isDone: (pageId) => model.get(page, pageId) !== undefined && !model.get(livePage, liveIdOf(pageId)),
    run: ({ actor, subject }) => records.step(actor).remove(livePage, liveIdOf(subject.id)),
  });

  for (const [name, command] of Object.entries({ publish: publishPage, withdraw: withdrawPage })) {
    routes.api.post<string, { id: string }>(`/v0/page/:id/${name}`, async (request, response) => {
      const { id } = request.params;
      await commands.run(command, { actor: actorOf(request), subjectId: id, input: {} });
      response.json({ _id: id, path: model.get(livePage, liveIdOf(id))?.data.path ?? null });
    });
  }
}
