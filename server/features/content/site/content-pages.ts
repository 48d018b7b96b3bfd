import { contentView } from '@presshaus/shared/features/content/block-views';
import { pathFrom, pathKey } from '@presshaus/shared/features/content/page-path';
import { movedTo, pageAt, publishedPages } from '@presshaus/shared/features/content/published-pages';
import { pathAliases } from '@presshaus/shared/features/content/site-paths';
import type { SiteReader } from '@presshaus/shared/features/content/site-reader';
import { siteOf } from '@presshaus/shared/features/content/site-view';
import { summaryOf } from '@presshaus/shared/features/content/stories';
import type { BlockView } from '@presshaus/shared/features/content/views';
import { formLabels } from '@presshaus/shared/features/messages/form-labels';
import { found } from '@presshaus/shared/kernel/errors';
import type { FormState, Posted } from '@presshaus/storefront/render';
import { Router, type Response } from 'express';
import { asAppError } from '../../../platform/http/failures';
import type { Platform } from '../../../platform/platform';
import { formWithFiles } from '../../messages/form-uploads';
import { receiveForm } from '../../messages/receive-form';
import { formWith, postedValues } from './forms';
import type { Shown } from './head';
import { wineryData } from './json-ld';
import { redirectTo, siteLanguageOf } from './language';
import { pagesOf } from './page-sender';
import { siteReader } from './reader';

function leadOf(block: BlockView): string {
  if (block.type === 'hero') return block.text;
  return 'content' in block ? summaryOf(block.content) : '';
}

function show(reader: SiteReader, path: string): Shown {
  const { id, content } = found(pageAt(publishedPages(reader), path));
  const view = contentView(reader, content);
  return {
    view: { name: 'content', ...view },
    seo: content.seo,
    summary: view.blocks.map(leadOf).find(Boolean) ?? '',
    picture: view.blocks.map((block) => ('picture' in block ? block.picture : undefined)).find(Boolean),
    editPath: id ? `/pages/edit/${id}` : `/pages/edit/new?starter=${path}`,
    ...(path === '/' && { jsonLd: (whole) => wineryData(siteOf(reader), whole) }),
  };
}

export function contentPages(platform: Platform): Router {
  const { model } = platform.records;
  const pages = pagesOf(platform);

  /** The page's own address for one that was asked for, and whether the visitor should be sent there. */
  function locate(asked: string): { path: string; hasMoved: boolean } | undefined {
    const published = publishedPages(model);
    const alias = pathAliases[pathKey(asked)];
    const here = pageAt(published, asked) ?? (alias === undefined ? undefined : pageAt(published, alias));
    if (here) return { path: here.content.path, hasMoved: false };
    // People type "Über uns" as they read it.
    const spelled = /[^\w./-]/.test(asked) && pathFrom(asked) !== '/' ? pageAt(published, pathFrom(asked)) : undefined;
    const path = movedTo(model, alias ?? asked) ?? spelled?.content.path;
    return path === undefined ? undefined : { path, hasMoved: true };
  }

  function sendPosted(response: Response, path: string, posted: Posted, status: number): void {
    const reader = siteReader(platform, siteLanguageOf(response.req));
    const { content } = found(pageAt(publishedPages(reader), path));
    pages.send(response, { name: 'content', ...contentView(reader, content), posted }, status);
  }

  return Router()
    .get('/{*path}', (request, response) => {
      const { path, hasMoved } = found(locate(decodeURIComponent(request.path)));
      const { sent } = request.query;
      if (hasMoved) redirectTo(response, path, 301);
      else if (typeof sent === 'string') sendPosted(response, path, { block: sent, outcome: 'sent' }, 200);
      else pages.sendShared(response, pathKey(path), path, (reader) => show(reader, path));
    })
    .post('/{*path}', ...formWithFiles)
    .post('/{*path}', async (request, response) => {
      const { path } = found(locate(decodeURIComponent(request.path)));
      const { block = '', captcha = '', token = '', form = '', ...typed } = postedValues(request);
      try {
        await receiveForm(platform, response, siteLanguageOf(request), { ...typed, form, captcha, token });
        redirectTo(response, `${path}?sent=${encodeURIComponent(block)}#${encodeURIComponent(block)}`);
      } catch (error) {
        const { status, problems, text } = asAppError(error);
        // A form that is switched off is no longer on the page, and could not show its message.
        if (status === 409) throw error;
        if (status >= 500) platform.log.error({ err: error }, 'A message could not be stored');
        const failure = status >= 500 ? formLabels.notSent : text;
        const outcome: FormState = { ...formWith(typed, problems), ...(problems.length === 0 && { failure }) };
        sendPosted(response, path, { block, outcome }, status);
      }
    });
}
