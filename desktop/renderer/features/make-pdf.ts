import { pdfMaker } from '../kit/pdf/pdf-maker';
import type { PdfLayouts } from './pdf.worker';

/** Takes the name of a layout that the worker lists, and that layout's arguments. It needs no server. */
export const makePdf = pdfMaker<PdfLayouts>(
  () => new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' }),
);
