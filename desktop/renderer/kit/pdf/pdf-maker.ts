import type { PdfAnswer } from './pdf-worker';

/** The page's side of a worker that calls `servePdfs`. The worker starts with the first request. */
export function pdfMaker(start: () => Worker): (request: unknown) => Promise<Uint8Array<ArrayBuffer>> {
  const waiting = new Map<number, (answer: PdfAnswer) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  const connect = (): Worker => {
    const started = start();
    started.onmessage = ({ data }: MessageEvent<PdfAnswer>) => waiting.get(data.id)?.(data);
    started.onerror = ({ message }) => {
      worker = undefined;
      for (const [id, settle] of waiting) settle({ id, error: message });
    };
    return started;
  };

  return (request) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, (answer) => {
        waiting.delete(id);
        if ('bytes' in answer) resolve(answer.bytes as Uint8Array<ArrayBuffer>);
        else reject(new Error(answer.error));
      });
      (worker ??= connect()).postMessage({ id, request });
    });
}
