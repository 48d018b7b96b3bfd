import { readFile, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { APP_PATH, isAppUrl } from './addresses';

/** Those that Chromium does not recognise by their content. */
const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

function contentSecurityPolicy(serverUrl: string): string {
  return [
    "default-src 'self'",
    `connect-src 'self' ${serverUrl}`,
    // The page editor's preview shows the site's own styles, fonts and pictures, and map tiles from anywhere.
    `style-src 'self' 'unsafe-inline' ${serverUrl}`,
    `font-src 'self' data: ${serverUrl}`,
    `img-src 'self' data: blob: https: ${serverUrl}`,
    `media-src 'self' blob: ${serverUrl}`,
    "object-src 'none'",
    "frame-src 'self' blob:",
    `base-uri 'self' ${serverUrl}`,
    "form-action 'none'",
  ].join('; ');
}

/** Answers the app's own scheme from the built renderer, so that it starts with no network. */
export function serveRenderer(folder: string, serverUrl: () => string | null): (request: Request) => Promise<Response> {
  return async (request) => {
    const file = await fileFor(folder, request.url);
    if (file === undefined) return new Response(null, { status: 404 });
    // Node's `fs` reads inside the app's archive. A `file:` address may not, with the fuses as they are.
    return new Response(await readFile(file), {
      headers: {
        'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': contentSecurityPolicy(serverUrl() ?? ''),
      },
    });
  };
}

/** A path that is no file is a screen, which `index.html` shows. A missing asset stays missing. */
async function fileFor(folder: string, address: string): Promise<string | undefined> {
  const path = pathInApp(address);
  if (path === undefined) return undefined;
  const file = join(folder, path);
  if (!(file + sep).startsWith(join(folder, sep))) return undefined;
  const stats = await stat(file).catch(() => undefined);
  if (stats?.isFile()) return file;
  return path.startsWith('assets/') ? undefined : join(folder, 'index.html');
}

function pathInApp(address: string): string | undefined {
  try {
    const path = decodeURIComponent(new URL(address).pathname);
    return isAppUrl(address) && `${path}/`.startsWith(APP_PATH) ? path.slice(APP_PATH.length) : undefined;
  } catch {
    return undefined;
  }
}
