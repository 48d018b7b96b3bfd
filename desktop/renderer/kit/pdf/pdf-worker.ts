import pdfmake from 'pdfmake/build/pdfmake';
import fonts from 'pdfmake/build/vfs_fonts';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';

pdfmake.addVirtualFileSystem(fonts);
pdfmake.setUrlAccessPolicy(() => false);

export type PdfAnswer = { id: number; bytes: Uint8Array } | { id: number; error: string };

/** Runs inside a worker, so that laying out a long document never holds up typing. */
export function servePdfs(layoutOf: (request: never) => TDocumentDefinitions): void {
  const make = async (request: never): Promise<Uint8Array> =>
    new Uint8Array(await pdfmake.createPdf(layoutOf(request)).getBuffer());
  addEventListener('message', ({ data: { id, request } }: MessageEvent<{ id: number; request: never }>) => {
    make(request).then(
      (bytes) => postMessage({ id, bytes } satisfies PdfAnswer),
      (error: unknown) => postMessage({ id, error: String(error) } satisfies PdfAnswer),
    );
  });
}
