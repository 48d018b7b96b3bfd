import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import express, { Router, type Response } from 'express';
import { BACK_OFFICE_PATH } from '../settings';
import { backOfficePolicy } from './security-headers';

/** Files with a hash in their name never change; the others are checked on each use. */
export function builtFiles(folder: string): express.Handler {
  const setHeaders = (response: Response, path: string): void => {
    response.set('Cache-Control', /[\\/]assets[\\/]/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
  return express.static(folder, { index: false, redirect: false, setHeaders });
}

/** Takes the place of a service worker that a browser has from before the operator turned it off. */
const RETIRING_WORKER = `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil(registration.unregister()));
`;

interface BackOfficeSettings {
  distDir: string;
  backOfficePath: string;
  serviceWorker: boolean;
}

/** The app holds no data, so anyone may load it. It shows its login to whoever is not staff. */
export function backOffice({ distDir, backOfficePath, serviceWorker }: BackOfficeSettings): Router {
  const folder = join(distDir, 'renderer');
  // Only three files name the base path. All others find each other by relative addresses.
  const relocated =
    (name: string): express.Handler =>
    async (_request, response) => {
      const built = await readFile(join(folder, name), 'utf8');
      response.set('Cache-Control', 'no-cache').type(extname(name));
      const moved = built.replaceAll(BACK_OFFICE_PATH, backOfficePath);
      response.send(serviceWorker ? moved : moved.replace(/<meta name="service-worker"[^>]*>/, ''));
    };
  const app = Router()
    .use(backOfficePolicy)
    .get('/index.html', relocated('index.html'))
    .get('/manifest.webmanifest', relocated('manifest.webmanifest'))
    .use(builtFiles(folder))
    .use('/assets', (_request, response) => void response.sendStatus(404))
    .get('/{*path}', relocated('index.html'));
  const worker: express.Handler = serviceWorker
    ? relocated('service-worker.js')
    : (_request, response) => void response.set('Cache-Control', 'no-cache').type('js').send(RETIRING_WORKER);
  return Router().get('/service-worker.js', worker).use(backOfficePath, app);
}
