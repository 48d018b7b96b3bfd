import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';
import { failureText } from '../notify';
import { Hint, Notice } from '../page';

const REDRAW_DELAY_MS = 250;

/** Draws again when `make` is another function. The old pages stay until the new ones are ready. */
export function PdfPreview({ make }: { make: () => Promise<Uint8Array> }): ReactNode {
  const t = useText();
  const pages = useRef<HTMLDivElement>(null);
  const [result, setResult] = useState<{ hidden: number; failure?: unknown }>({ hidden: 0 });

  useEffect(() => {
    const outdated = new AbortController();
    const draw = async (): Promise<void> => {
      const [bytes, { drawPdf }] = await Promise.all([make(), import('./draw-pdf')]);
      outdated.signal.throwIfAborted();
      const { canvases, pageCount } = await drawPdf(bytes, pages.current?.clientWidth ?? 600, outdated.signal);
      outdated.signal.throwIfAborted();
      pages.current?.replaceChildren(...canvases);
      setResult({ hidden: pageCount - canvases.length });
    };
    const fail = (failure: unknown): void => {
      if (!outdated.signal.aborted) setResult({ hidden: 0, failure });
    };
    const timer = setTimeout(() => void draw().catch(fail), pages.current?.hasChildNodes() ? REDRAW_DELAY_MS : 0);
    return () => {
      outdated.abort();
      clearTimeout(timer);
    };
  }, [make]);

  return (
    <section className="pdf-preview" aria-label={t(kitLabels.pdfPreview)} tabIndex={0}>
      {result.failure !== undefined && <Notice tone="problem">{t(failureText(result.failure))}</Notice>}
      <div ref={pages} className="pdf-pages" />
      {result.hidden > 0 && <Hint>{t(kitLabels.morePages(result.hidden))}</Hint>}
    </section>
  );
}
