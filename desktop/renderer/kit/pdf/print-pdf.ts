import './print.css';

/** Enough for small print and the payment's QR code. */
const DOTS_PER_INCH = 250;

let clearLast: (() => void) | undefined;

/**
 * Opens the system's print dialog for a PDF. Tablets and the desktop app have no PDF viewer that a page could print
 * from, so each page becomes a picture on a sheet of its own size.
 */
export async function printPdf(bytes: Uint8Array): Promise<void> {
  const { drawSheets } = await import('./draw-pdf');
  const sheets = await drawSheets(bytes, DOTS_PER_INCH);
  const pictures = sheets.map(({ picture }) => Object.assign(new Image(), { src: URL.createObjectURL(picture) }));
  await Promise.all(pictures.map((picture) => new Promise((resolve) => (picture.onload = picture.onerror = resolve))));

  const style = document.createElement('style');
  const [first] = sheets;
  if (first) style.textContent = `@page { size: ${first.width}pt ${first.height}pt; margin: 0; }`;
  const stack = Object.assign(document.createElement('div'), { className: 'printed-pdf' });
  stack.append(style, ...pictures);

  clearLast?.();
  const clear = (clearLast = (): void => {
    stack.remove();
    for (const { src } of pictures) URL.revokeObjectURL(src);
  });
  document.body.append(stack);
  print();
  // Android reports the end of printing before its dialog has read the page. A touch or a key proves that it is over.
  for (const event of ['pointerdown', 'keydown']) addEventListener(event, clear, { once: true, capture: true });
}
