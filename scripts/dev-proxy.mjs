import { request as send } from 'node:http';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

export const RELOAD_EVENT = 'presshaus:server-restarted';

const BACK_OFFICE = '/admincenter';
const RELOADER = 'virtual:storefront-reloader';

/**
 * @param {import('node:http').IncomingMessage} answer
 * @param {import('node:http').ServerResponse} response
 * @returns {Promise<void>}
 */
async function passOn(answer, response) {
  const { statusCode = 502, headers } = answer;
  if (!headers['content-type']?.includes('text/html')) {
    response.writeHead(statusCode, headers).flushHeaders();
    pipeline(answer, response, () => undefined);
    return;
  }
  const { 'content-length': _length, etag: _etag, ...kept } = headers;
  const script = `<script type="module" src="${BACK_OFFICE}/@id/${RELOADER}"></script>`;
  const page = await text(answer);
  response.writeHead(statusCode, kept).end(page.replace('</head>', `${script}$&`));
}

/**
 * Makes the back office's Vite server the one address of `npm run dev`. All else goes to the real server, and the
 * storefront's pages get a script that reloads them when that has restarted.
 * @param {number} port
 * @returns {import('vite').Plugin}
 */
export function proxyToServer(port) {
  return {
    name: 'presshaus-dev-proxy',
    resolveId: (id) => (id === RELOADER ? id : undefined),
    load: (id) => (id === RELOADER ? `import.meta.hot.on('${RELOAD_EVENT}', () => location.reload());` : undefined),
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const { method, url: path = '/' } = request;
        if (path === BACK_OFFICE) return void response.writeHead(302, { location: `${path}/` }).end();
        if (path.startsWith(`${BACK_OFFICE}/`)) return next();

        const headers = { ...request.headers, 'accept-encoding': 'identity' };
        const unavailable = () => {
          if (response.headersSent) response.destroy();
          else response.writeHead(503, { refresh: '1' }).end('The server is starting. The terminal says more.');
        };
        const forwarded = send({ host: '127.0.0.1', port, method, path, headers, agent: false }, (answer) => {
          passOn(answer, response).catch(unavailable);
        });
        request.pipe(forwarded.on('error', unavailable));
      });
    },
  };
}
