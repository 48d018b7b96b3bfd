import { join } from 'node:path';
import express, { Router, type Response } from 'express';

export const BACK_OFFICE_PATH = '/admincenter';

/** Files with a hash in their name never change; the others are checked on each use. */
export function builtFiles(folder: string): express.Handler {
  const setHeaders = (response: Response, path: string): void => {
    response.set('Cache-Control', /[\\/]assets[\\/]/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  return express.static(folder, { index: false, redirect: false, setHeaders });
}

/** The app holds no data, so anyone may load it. It shows its login to whoever is not staff. */
export function backOffice(distDir: string): Router {
  const folder = join(distDir, 'renderer');
  return Router()
    .use((_request, response, next) => {
      // Lets the service worker answer for the path without its closing slash too.
      response.set('Service-Worker-Allowed', BACK_OFFICE_PATH);
      next();
    })
    .use(builtFiles(folder))
    .use('/assets', (_request, response) => void response.sendStatus(404))
    .get('/{*path}', (_request, response) => {
      response.set('Cache-Control', 'no-cache').sendFile('index.html', { root: folder });
    });
}
