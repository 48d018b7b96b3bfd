/** A reason why the server cannot start. Its message is one line that says what to do. */
export class StartError extends Error {}

export function errorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : undefined;
}
