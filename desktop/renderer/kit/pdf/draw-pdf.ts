import { getDocument, GlobalWorkerOptions, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { typingPause } from './typing-pause';

GlobalWorkerOptions.workerSrc = workerUrl;
const worker = new PDFWorker();

/** Drawing more would take seconds on each change. The file always has them all. */
const MAX_PAGES = 12;

export interface DrawnPdf {
  canvases: HTMLCanvasElement[];
  pageCount: number;
}

/** Phones and tablets have no PDF viewer to embed, so the pages are drawn. Each canvas holds its text for screen readers. */
export async function drawPdf(bytes: Uint8Array, width: number, outdated: AbortSignal): Promise<DrawnPdf> {
  // pdf.js takes the buffer away from whoever gave it.
  const pdf = await getDocument({ data: bytes.slice(), worker, isEvalSupported: false }).promise;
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
