import { AppError, errorFromAnswer } from '@presshaus/shared/kernel/errors';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { createParser } from 'eventsource-parser';
import { HEARTBEAT_MS } from '../protocol/limits';
import { SYNC_PATH, type ExchangeAnswer, type ExchangeRequest, type ReturnRequest } from '../protocol/messages';

/** No answer came. The request may have arrived or not. */
export class Unreachable extends AppError {
  constructor(cause?: unknown) {
    super('unavailable', errorLabels.unreachable, [], { cause });
  }
}

/** `fetch` for a path on the server, with the user's login. */
export type Fetcher = (path: string, init: RequestInit) => Promise<Response>;

const TIMEOUT_MS = 90_000;

/** Calls the server's JSON API. */
export async function callServer<Answer>(
  fetcher: Fetcher,
  method: string,
  path: string,
  body?: unknown,
  init: RequestInit = {},
): Promise<Answer> {
  let response: Response;
  let text: string;
  try {
    const content = body !== undefined && {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    response = await fetcher(path, { method, signal: AbortSignal.timeout(TIMEOUT_MS), ...content, ...init });
    text = await response.text();
  } catch (error) {
    throw new Unreachable(error);
  }
  // A proxy's error page, or the login page of a public network.
  if (!response.headers.get('content-type')?.includes('json')) {
    throw response.status === 413 ? new AppError('too_large', errorLabels.tooLarge) : new Unreachable();
  }
  if (!response.ok) throw errorFromAnswer(response.status, text);
  return JSON.parse(text) as Answer;
}

export interface Transport {
  exchange(request: ExchangeRequest): Promise<ExchangeAnswer>;
  giveBack(request: ReturnRequest): Promise<unknown>;
  /** Calls back on connecting and whenever there is something to pull. It ends when the line does. */
  listen(signal: AbortSignal, onNews: () => void): Promise<void>;
}

export function httpTransport(fetcher: Fetcher): Transport {
  return {
    exchange: (request) => callServer(fetcher, 'POST', `${SYNC_PATH}/exchange`, request),
    giveBack: (request) => callServer(fetcher, 'POST', `${SYNC_PATH}/return`, request),
    listen: (signal, onNews) => readStream(fetcher, signal, onNews),
  };
}

/** `EventSource` cannot send a bearer token, and does not notice a line that has gone silent. */
async function readStream(fetcher: Fetcher, signal: AbortSignal, onNews: () => void): Promise<void> {
  const silence = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => silence.abort(), HEARTBEAT_MS * 2.5);
  let watchdog = watch();
  try {
    const response = await fetcher(`${SYNC_PATH}/stream`, { signal: AbortSignal.any([signal, silence.signal]) });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    const parser = createParser({ onEvent: onNews });
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
  }
}
