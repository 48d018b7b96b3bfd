import { SITE_SETTINGS_ID, siteSettings } from '@presshaus/shared/features/content/site-settings';
import { notFound } from '@presshaus/shared/kernel/errors';
import express from 'express';
import { builtFiles } from '../../platform/http/back-office';
import type { Platform } from '../../platform/platform';
import { installPublishing } from './publishing';
import { buildFolderOf } from './site/assets';
import { contentPages } from './site/content-pages';
import { crawlerFiles } from './site/crawler-files';
import { failurePages } from './site/failure-pages';
import { chooseLanguage } from './site/language';
import { closeForMaintenance } from './site/maintenance';
import { storyPages } from './site/story-pages';

/** What every public page passes first. Install it before any feature that has such pages. */
export async function installContent(platform: Platform): Promise<void> {
  await platform.records.step().ensure(siteSettings, {}, SITE_SETTINGS_ID);
  installPublishing(platform);
  platform.routes.pages
    .use('/assets', builtFiles(`${buildFolderOf(platform)}/assets`))
    .use(crawlerFiles(platform), chooseLanguage(platform), closeForMaintenance(platform))
    .use(express.urlencoded({ limit: '200kb', parameterLimit: 1000 }))
    .use(storyPages(platform));
}

/** Gives each address that is left to an ordinary page, or else a 404. Install it last. */
export function installOrdinaryPages(platform: Platform): void {
  platform.routes.pages
    .use(contentPages(platform))
    .use((_request, _response, next) => next(notFound()))
    .use(failurePages(platform));
}
