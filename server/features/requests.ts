import { isAdmin, type Actor } from '@presshaus/shared/kernel/actor';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { recordId } from '@presshaus/shared/kernel/fields';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import type { Request } from 'express';
import { z } from 'zod';
import { actorOf } from '../platform/http/visitor';

/** Who is calling. Anyone else gets a 401 or 403. */
export function callerOf(request: Request, isAllowed: (actor: Actor) => boolean): Actor {
  const actor = actorOf(request);
  requireThat(actor, isAllowed(actor));
  return actor;
}

export const adminOf = (request: Request): Actor => callerOf(request, isAdmin);

/** The caller, if they may read all records of that kind. */
export const readerOf = (request: Request, entity: AnyEntity): Actor =>
  callerOf(request, (actor) => mayReadAll(actor, entity));

export const oneRecord = z.object({ _id: recordId });

/** A list, or one text with commas. */
export const wordList = z
  .union([z.string().transform((words) => words.split(',')), z.array(z.string())])
  .default([])
  .transform((words) => [...new Set(words.map((word) => word.trim()))].filter(Boolean));
