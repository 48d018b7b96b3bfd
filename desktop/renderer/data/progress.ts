import { Observable } from './observable';

/** Is the user waiting for something, and if no longer, how did it end? The shell draws it as a thin bar. */
export const progress = new Observable<'running' | 'done' | 'failed'>('done');

let running = 0;
let hasFailed = false;

/** Answers the function that ends the wait. */
export function startProgress(): (outcome?: 'done' | 'failed') => void {
  if (running++ === 0) hasFailed = false;
  progress.set('running');
  return (outcome) => {
    hasFailed ||= outcome === 'failed';
    if (--running === 0) progress.set(hasFailed ? 'failed' : 'done');
  };
}

export async function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  const end = startProgress();
  try {
    const result = await work();
    end();
    return result;
  } catch (error) {
    end('failed');
    throw error;
  }
}

/** For a wait whose failure becomes known only after it has ended. */
export function failProgress(): void {
  startProgress()('failed');
}
