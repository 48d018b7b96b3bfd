import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import type { Request } from 'express';
import { z } from 'zod';
import { actorOf } from '../../platform/http/visitor';

/** The caller, if they may read every file. */
export function readerOf(request: Request): Actor {
  const actor = actorOf(request);
  requireThat(actor, mayReadAll(actor, storedFile));
  return actor;
}

/** A list, or one text with commas. */
export const wordList = z
  .union([z.string().transform((words) => words.split(',')), z.array(z.string())])
  .default([])
  .transform((words) => [...new Set(words.map((word) => word.trim()))].filter(Boolean));
