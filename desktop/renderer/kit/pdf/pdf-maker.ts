import type { Layouts, PdfAnswer } from './pdf-worker';

type MakePdf<All extends Layouts> = <Name extends keyof All>(
  layout: Name,
  ...input: Parameters<All[Name]>
) => Promise<Uint8Array<ArrayBuffer>>;

/** The page's side of a worker that calls `servePdfs`. The worker starts with the first request. */
export function pdfMaker<All extends Layouts>(start: () => Worker): MakePdf<All> {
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

  return (layout, ...input) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, (answer) => {
        waiting.delete(id);
        if ('bytes' in answer) resolve(answer.bytes as Uint8Array<ArrayBuffer>);
        else reject(new Error(answer.error));
      });
      (worker ??= connect()).postMessage({ id, layout, input });
    });
}
