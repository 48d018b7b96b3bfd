import { AppError, isRefusal } from '@presshaus/shared/kernel/errors';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Result } from '@presshaus/sync/protocol/operation';
import type { Logger } from 'pino';

export const DONE: Result = { outcome: 'done', reason: null };

/**
 * Turns whatever the work throws into an answer, so that one bad operation never blocks those behind it.
 * Only a store that is away is thrown on: the device then sends the same again.
 */
export async function resultOf(log: Logger, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (isRefusal(error)) return { outcome: 'rejected', reason: error.text };
    if (error instanceof AppError && error.code === 'unavailable') throw error;
    log.error({ err: error }, 'An operation of a device failed');
    return { outcome: 'failed', reason: errorLabels.internal };
  }
}
