/** Dexie wraps the browser's `QuotaExceededError` in errors of its own. */
export function isStorageFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { name, message, inner, cause } = error as {
    name?: string;
    message?: string;
    inner?: unknown;
    cause?: unknown;
  };
  return /QuotaExceeded/.test(`${name ?? ''} ${message ?? ''}`) || isStorageFull(inner) || isStorageFull(cause);
}
