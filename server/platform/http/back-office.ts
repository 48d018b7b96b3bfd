import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import express, { Router, type Response } from 'express';
import type { Settings } from '../settings';
import { backOfficePolicy } from './protection';

/** The default of `settings.backOfficePath`, and the path that the back office is built for. */
export const BACK_OFFICE_PATH = '/admincenter';

/** Files with a hash in their name never change; the others are checked on each use. */
export function builtFiles(folder: string): express.Handler {
  const setHeaders = (response: Response, path: string): void => {
    response.set('Cache-Control', /[\\/]assets[\\/]/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  return express.static(folder, { index: false, redirect: false, setHeaders });
}

/** The app holds no data, so anyone may load it. It shows its login to whoever is not staff. */
export function backOffice({ distDir, backOfficePath }: Settings): Router {
  const folder = join(distDir, 'renderer');
  // Only the page and the service worker name the base path. All other files find each other by relative addresses.
  const relocated =
    (name: string): express.Handler =>
    async (_request, response) => {
      const built = await readFile(join(folder, name), 'utf8');
      response.set('Cache-Control', 'no-cache').type(extname(name));
      response.send(built.replaceAll(BACK_OFFICE_PATH, backOfficePath));
    };
  const app = Router()
    .use(backOfficePolicy)
    .get('/index.html', relocated('index.html'))
    .use(builtFiles(folder))
    .use('/assets', (_request, response) => void response.sendStatus(404))
    .get('/{*path}', relocated('index.html'));
  return Router().get('/service-worker.js', relocated('service-worker.js')).use(backOfficePath, app);
}
