import { unescape } from 'node:querystring';
import PouchDB from 'pouchdb-node';
import { StartError } from '../start-error';

const REQUEST_TIMEOUT_MS = 15_000;

/** Creates the database if it is missing. CouchDB 3 lets only its admins into a new database. */
export async function openCouch(base: URL, suffix: string): Promise<PouchDB> {
  const url = `${base.origin}${base.pathname}${suffix}`;
  // Unlike `decodeURIComponent`, this takes a lone % in a password as it is.
  const login = Buffer.from(`${unescape(base.username)}:${unescape(base.password)}`);

  const request = (target: string | Request, options: RequestInit = {}): Promise<Response> => {
    const headers = new Headers([...new Headers(options.headers)]);
    if (base.username) headers.set('authorization', `Basic ${login.toString('base64')}`);
    headers.set('accept', 'application/json');
    const { method, body } = options;
    return fetch(target, { method, body, headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  };

  let answer: Response;
  try {
    answer = await request(url, { method: 'HEAD' });
    if (answer.status === 404) answer = await request(url, { method: 'PUT' });
  } catch {
    throw new StartError(
      `CouchDB does not answer at ${base.origin}; start it, correct COUCHDB_URL, or unset that to use the embedded database.`,
    );
  }
  const { status, headers } = answer;
  if (status === 401 || status === 403) {
    throw new StartError(
      `CouchDB at ${base.origin} refuses the login; put an admin's name and password into COUCHDB_URL.`,
    );
  }
  // 412: someone else created it in the same moment.
  if ((status >= 300 && status !== 412) || !headers.get('content-type')?.includes('json')) {
    throw new StartError(
      `${base.origin} answers ${status} instead of opening the database; check that COUCHDB_URL points to CouchDB.`,
    );
  }
  return new PouchDB(url, { skip_setup: true, fetch: request });
}
