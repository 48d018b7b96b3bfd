import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, request, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { backupLabels } from '@presshaus/shared/features/backup/labels';
import { SERVER, type Actor } from '@presshaus/shared/kernel/actor';
import { errorFromAnswer, noPermission, textOf } from '@presshaus/shared/kernel/errors';
import { newSecret } from '@presshaus/shared/kernel/ids';
import { z } from 'zod';
import type { Finding } from '../../operating/doctor/finding';
import { keyOfToken } from '../../platform/auth/sessions';
import { readJson, writeJson } from '../../platform/durable';
import { asAppError } from '../../platform/http/failures';
import type { Platform } from '../../platform/platform';
import { verifyChains, type CheckedChain } from '../books/verify';
import { backupsOf, type BackupRequest, type MadeBackup } from './backups';

// How the command line reaches the server that runs on a data folder. It has a port of its own on the loopback
// address, so that it needs no certificate and no proxy can pass a request on to it. The key is in the data folder.

const HOST = '127.0.0.1';
const PROOF_PATH = '/proof/';
const GREETING_TIMEOUT_MS = 10_000;

const address = z.object({ port: z.int(), key: z.string() });
const order = z.object({ out: z.string().optional(), passphrase: z.string().optional() });

export const OPERATOR: Actor = { ...SERVER, name: backupLabels.commandLine.de };

const fileIn = (dataDir: string): string => join(dataDir, 'server.json');
const proofOf = (key: string, challenge: string): string => createHmac('sha256', key).update(challenge).digest('hex');

export async function openControl(platform: Platform): Promise<void> {
  const key = newSecret();
  const answer = async (incoming: IncomingMessage): Promise<string> => {
    if (incoming.url?.startsWith(PROOF_PATH)) return proofOf(key, incoming.url);
    if (keyOfToken(incoming.headers.authorization ?? '') !== keyOfToken(key)) throw noPermission();
    if (incoming.url === '/verify') return JSON.stringify(await verifyChains(platform));
    if (incoming.url === '/doctor') {
      const { examine } = await import('../../operating/doctor/examine');
      return JSON.stringify(await examine({ settings: platform.settings, platform }));
    }
    return JSON.stringify(await backupsOf(platform).make(OPERATOR, order.parse(await json(incoming))));
  };
  const server = createServer((incoming, response) => {
    void platform.jobs.track('a call from the command line', () =>
      answer(incoming).then(
        (body) => response.end(body),
        (error: unknown) => response.writeHead(asAppError(error).status).end(textOf(error).en),
      ),
    );
  }).unref();
  const file = fileIn(platform.settings.dataDir);
  try {
    await once(server.listen(0, HOST), 'listening');
    platform.stopping.subscribe(() => server.close());
    await writeJson(file, { port: (server.address() as AddressInfo).port, key });
    platform.stopping.subscribe(() => rmSync(file, { force: true }));
  } catch (error) {
    platform.log.warn({ err: error }, '`presshaus backup` will not reach this server');
  }
}

export interface Control {
  backUp(request: BackupRequest): Promise<MadeBackup>;
  verify(): Promise<CheckedChain[]>;
  examine(): Promise<Finding[]>;
}

/** Undefined if no server runs there. After a crash the port may be another program's, so the server proves itself first. */
export async function reachServer(dataDir: string): Promise<Control | undefined> {
  const stored = await readJson(fileIn(dataDir)).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  const { port, key } = address.safeParse(stored).data ?? {};
  if (port === undefined || key === undefined) return undefined;
  const call = async (options: object, body?: string): Promise<string> => {
    const outgoing = request({ host: HOST, port, agent: false, ...options }).end(body);
    const [incoming] = (await once(outgoing, 'response')) as [IncomingMessage];
    if (incoming.statusCode === 200) return text(incoming);
    throw errorFromAnswer(incoming.statusCode ?? 500, await text(incoming));
  };

  const path = PROOF_PATH + randomUUID();
  const proof = await call({ path, signal: AbortSignal.timeout(GREETING_TIMEOUT_MS) }).catch(() => undefined);
  if (proof !== proofOf(key, path)) return undefined;
  const ask = async <Answer>(what: string, body?: object): Promise<Answer> =>
    JSON.parse(
      await call({ method: 'POST', path: what, headers: { authorization: key } }, JSON.stringify(body)),
    ) as Answer;
  return { backUp: (wanted) => ask('/backup', wanted), verify: () => ask('/verify'), examine: () => ask('/doctor') };
}
