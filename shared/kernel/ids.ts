import { v4, v5, v7, validate } from 'uuid';

/** An id for a record or a line. It is made where the record is made, so no device waits for the server. */
export function newId(): string {
  return v7();
}

/** A value that cannot be guessed. */
export function newSecret(): string {
  return `${v4()}${v4()}`.replaceAll('-', '');
}

/**
 * An id that follows from a business step, so that repeating the step writes the same record.
 * Users may only choose UUIDs, so nobody can occupy such an id in advance.
 */
export function derivedId(kind: string, ...parts: (string | number)[]): string {
  return [kind, ...parts].join(':');
}

/** Like `derivedId`, for where only a UUID will do. */
export function uuidFrom(name: string): string {
  return v5(name, v5.URL);
}

export function isUuid(id: string): boolean {
  return validate(id);
}
