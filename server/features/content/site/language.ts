import { pathIn, splitLanguage } from '@presshaus/shared/features/content/site-paths';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { Request, RequestHandler, Response } from 'express';
import type { Platform } from '../../../platform/platform';
import { currentSiteSettings } from './reader';

const languages = new WeakMap<Request, Language>();

export const siteLanguageOf = (request: Request): Language => languages.get(request) ?? 'de';

/** Takes `/en` off the address, so that each route serves both languages. */
export function chooseLanguage(platform: Platform): RequestHandler {
  return (request, response, next) => {
    const { language, path } = splitLanguage(request.url);
    if (language !== 'de' && !currentSiteSettings(platform).english) {
      // Browsers read a backslash as a slash, and two of those would lead to another site.
      return response.redirect(307, path.replaceAll('\\', '%5C'));
    }
    languages.set(request, language);
    request.url = path;
    next();
  };
}

/** To one of our addresses, in the visitor's language. */
export function redirectTo(response: Response, path: string, status = 303): void {
  // A browser that kept a permanent redirect would go in circles if the address were changed back.
  response.set('Cache-Control', 'no-cache').redirect(status, pathIn(siteLanguageOf(response.req), path));
}
