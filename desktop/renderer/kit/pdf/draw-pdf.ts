import { AppError } from '@presshaus/shared/kernel/errors';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { getDocument, GlobalWorkerOptions, PDFWorker, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { typingPause } from './typing-pause';

GlobalWorkerOptions.workerSrc = workerUrl;
const worker = new PDFWorker();

/** pdf.js takes the buffer away from whoever gave it, so it gets a copy. */
const open = (bytes: Uint8Array): Promise<PDFDocumentProxy> =>
  getDocument({ data: bytes.slice(), worker, isEvalSupported: false }).promise;

/** Drawing more would take seconds on each change. The file always has them all. */
const MAX_PAGES = 12;

export interface DrawnPdf {
  canvases: HTMLCanvasElement[];
  pageCount: number;
}

/** Phones and tablets have no PDF viewer to embed, so the pages are drawn. Each canvas holds its text for screen readers. */
export async function drawPdf(bytes: Uint8Array, width: number, outdated: AbortSignal): Promise<DrawnPdf> {
  const pdf = await open(bytes);
  try {
    const canvases: HTMLCanvasElement[] = [];
    for (let number = 1; number <= Math.min(pdf.numPages, MAX_PAGES); number++) {
      await typingPause();
      outdated.throwIfAborted();
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({
        scale: (width * Math.max(devicePixelRatio, 1.5)) / page.getViewport({ scale: 1 }).width,
      });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      const { items } = await page.getTextContent();
      canvas.textContent = items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join('');
      canvases.push(canvas);
    }
    return { canvases, pageCount: pdf.numPages };
  } finally {
    await pdf.destroy();
  }
}

const POINTS_PER_INCH = 72;

/** Its size is in points. */
export interface Sheet {
  picture: Blob;
  width: number;
  height: number;
}

/** Every page, for the printer. They share one canvas, because at this resolution each would take over 20 MB. */
export async function drawSheets(bytes: Uint8Array, dotsPerInch: number): Promise<Sheet[]> {
  const pdf = await open(bytes);
  const canvas = document.createElement('canvas');
  try {
    const sheets: Sheet[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: dotsPerInch / POINTS_PER_INCH });
      Object.assign(canvas, { width: viewport.width, height: viewport.height });
      await page.render({ canvas, viewport, intent: 'print' }).promise;
      const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      if (!picture) throw new AppError('too_large', errorLabels.tooLarge);
      const { width, height } = page.getViewport({ scale: 1 });
      sheets.push({ picture, width, height });
    }
    return sheets;
  } finally {
    await pdf.destroy();
  }
}
