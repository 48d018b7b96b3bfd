import { createRequire } from 'node:module';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';

type PdfMake = typeof import('pdfmake');

let pdfmake: PdfMake | undefined;

/** Loaded on first use, because it takes longer than the rest of the start. */
function load(): PdfMake {
  const require = createRequire(import.meta.url);
  const loaded = require('pdfmake') as PdfMake;
  const fonts = require('pdfmake/fonts/Roboto') as { Roboto: Record<string, string> };
  const fontFiles = Object.values(fonts.Roboto);
  loaded.setFonts(fonts);
  loaded.setUrlAccessPolicy(() => false);
  loaded.setLocalAccessPolicy((path) => fontFiles.includes(path));
  return loaded;
}

export async function renderPdf(layout: TDocumentDefinitions): Promise<Uint8Array> {
  pdfmake ??= load();
  return new Uint8Array(await pdfmake.createPdf(layout).getBuffer());
}
