import { useEffect, useState, type ReactNode } from 'react';

const TICK_MS = 100;
const DURATION_MS = 3000;
const NEARLY_DONE = 95;

function leavesPage(event: MouseEvent): boolean {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return false;
  const isFile = link.hasAttribute('download') || /^\/api\/|\.ics$/.test(link.pathname);
  return link.origin === location.origin && link.pathname !== location.pathname && !link.target && !isFile;
}

/** Runs from a click on a link until the next page replaces this one. It ends by itself if none comes. */
export function ProgressBar(): ReactNode {
  const [percent, setPercent] = useState<number>();

  useEffect(() => {
    const start = (event: MouseEvent): void => (leavesPage(event) ? setPercent(0) : undefined);
    const reset = (): void => setPercent(undefined);
    addEventListener('click', start);
    addEventListener('pageshow', reset);
    return () => {
      removeEventListener('click', start);
      removeEventListener('pageshow', reset);
    };
  }, []);

  useEffect(() => {
    if (percent === undefined) return;
    const next = percent + ((0.1 + Math.random() * 1.8) * 100 * TICK_MS) / DURATION_MS;
    const timer =
      percent < 100
        ? setTimeout(() => setPercent(next > NEARLY_DONE ? 100 : next), TICK_MS)
        : setTimeout(() => setPercent(undefined), 500);
    return () => clearTimeout(timer);
  }, [percent]);

  return percent !== undefined && <div className="progress" style={{ width: `${percent}%` }} />;
}
