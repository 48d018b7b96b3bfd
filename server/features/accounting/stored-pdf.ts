import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { found } from '@presshaus/shared/kernel/errors';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { errorCode } from '../../platform/start-error';
import { definePrivate } from '../../platform/store/private-data';
import { renderWithLogo } from './render-with-logo';

/** The file that holds an issued document's PDF. It is kept, so that a later layout does not change a reprint. */
export const documentPdf = definePrivate({ type: 'document_pdf', schema: z.object({ hash: z.string() }) });

/** Answers the function that queues the job. Defining it again changes nothing. */
export function definePdfJob(platform: Platform): (jobId: string, issuedId: string) => Promise<void> {
  return platform.jobs.define<string>({
    name: 'document.pdf',
    async run(issuedId) {
      await ensurePdf(platform, issuedId);
    },
  });
}

export async function queuePdf(platform: Platform, issuedId: string): Promise<void> {
  if (await platform.privateData.get(documentPdf, issuedId)) return;
  await definePdfJob(platform)(derivedId('pdf', issuedId), issuedId);
}

/** Made on the spot if the job has not run yet, or if the database was moved without its files. */
export async function storedPdf(platform: Platform, issuedId: string): Promise<Buffer> {
  const { files, privateData, log } = platform;
  try {
    return await files.get(await ensurePdf(platform, issuedId));
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    log.warn({ id: issuedId }, 'The PDF of an issued document is missing from the data folder, and is made again');
    await privateData.remove(documentPdf, issuedId);
    return files.get(await ensurePdf(platform, issuedId));
  }
}

/** Answers the file's hash. Updates of one id take turns, so the job and a request never both render. */
async function ensurePdf(platform: Platform, issuedId: string): Promise<string> {
  const { privateData, records, files } = platform;
  const { hash } = await privateData.update(documentPdf, issuedId, async (stored) => {
    if (stored) return stored;
    const content = contentOf(found(await records.get(issuedDocument, issuedId)).data);
    const pdf = await renderWithLogo(platform, content.letterhead, (logo) => ['issuedPdf', content, logo]);
    return { hash: await files.put(pdf) };
  });
  return hash;
}
