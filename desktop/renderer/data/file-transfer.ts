import { fileLabels } from '@presshaus/shared/features/files/labels';
import { AppError, errorFromAnswer } from '@presshaus/shared/kernel/errors';
import { Unreachable } from '@presshaus/sync/replica/transport';
import { currentLanguage } from './language';
import { bridge, fetchFromServer, serverUrl } from './server';

/** A transfer may take as long as it needs, but is given up when nothing has moved for this long. */
const STALL_MS = 60_000;
const ASK_MS = 3000;

interface Transfer {
  method: 'GET' | 'PUT';
  path: string;
  body?: Blob;
  onProgress?: (share: number) => void;
}

/** `fetch` cannot report how far an upload is. */
async function transfer({ method, path, body, onProgress }: Transfer): Promise<Blob> {
  const token = await bridge?.readToken();
  const request = new XMLHttpRequest();
  request.open(method, serverUrl + path);
  request.responseType = 'blob';
  request.setRequestHeader('accept-language', currentLanguage());
  if (token) request.setRequestHeader('authorization', `Bearer ${token}`);

  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const keepAlive = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(), STALL_MS);
  };
  request.onprogress = keepAlive;
  request.upload.onprogress = ({ loaded, total }) => {
    keepAlive();
    if (total > 0) onProgress?.(loaded / total);
  };
  await new Promise((resolve) => {
    request.onloadend = resolve;
    keepAlive();
    request.send(body);
  });
  clearTimeout(watchdog);

  const answer = request.response as Blob | null;
  // An HTML page is a proxy's error, or the login page of a public network.
  if (request.status === 413 && answer?.type !== 'application/json')
    throw new AppError('too_large', fileLabels.refusedOnTheWay);
  if (!answer || request.status === 0 || answer.type === 'text/html') throw new Unreachable();
  if (request.status !== 200) throw errorFromAnswer(request.status, await answer.text());
  return answer;
}

export async function fetchContent(path: string): Promise<Blob> {
  try {
    return await transfer({ method: 'GET', path });
  } catch (cause) {
    throw cause instanceof Unreachable ? new AppError('unavailable', fileLabels.notOnDevice, [], { cause }) : cause;
  }
}

/** Without an answer, it is taken to be there. */
export async function isMissingOnServer(path: string): Promise<boolean> {
  const asking = fetchFromServer(path, { method: 'HEAD', signal: AbortSignal.timeout(ASK_MS) });
  return (await asking.catch(() => undefined))?.status === 404;
}

/** Resolves only once the server has said that it holds the content with this hash. */
export async function sendContent(hash: string, upload: Omit<Transfer, 'method'>): Promise<void> {
  const answer = await transfer({ ...upload, method: 'PUT' });
  if ((JSON.parse(await answer.text()) as { hash?: string }).hash !== hash) throw new Unreachable();
}
