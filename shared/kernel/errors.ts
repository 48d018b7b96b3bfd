import { errorLabels } from './kernel-labels';
import { text, type Language, type Text } from './labels';

const statusByCode = {
  invalid: 400,
  not_logged_in: 401,
  C100: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  too_many: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof statusByCode;

/** What is wrong with one field. `field` is a dotted path, such as `items.0.price`. */
export interface Problem {
  field: string;
  text: Text;
}

/** A failure that a user may read. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly text: Text,
    readonly problems: readonly Problem[] = [],
    options?: ErrorOptions,
  ) {
    super(text.en, options);
  }

  get status(): number {
    return statusByCode[this.code];
  }

  /** For a page: the first problem alone, without the field's path that `text` has for programs. */
  get plainText(): Text {
    return this.problems[0]?.text ?? this.text;
  }
}

/** A refusal is an answer: asking again changes nothing. Any other error may pass. */
export function isRefusal(error: unknown): error is AppError {
  return error instanceof AppError && error.status < 500 && error.code !== 'too_many';
}

/** For `catch`, where a read can do without the work that failed because the database is away. */
export function unlessUnavailable(error: unknown): undefined {
  if (!(error instanceof AppError && error.code === 'unavailable')) throw error;
}

export function invalidFields(problems: readonly Problem[]): AppError {
  const [first] = problems;
  const message = first?.field ? errorLabels.atField(first.field, first.text) : (first?.text ?? errorLabels.unknown);
  return new AppError('invalid', message, problems);
}

export const invalidField = (field: string, problem: Text): AppError => invalidFields([{ field, text: problem }]);
export const notLoggedIn = (): AppError => new AppError('not_logged_in', errorLabels.notLoggedIn);
export const noPermission = (): AppError => new AppError('C100', errorLabels.noPermission);
export const notFound = (): AppError => new AppError('not_found', errorLabels.notFound);
export const conflict = (reason: Text): AppError => new AppError('conflict', reason);

/** Throws a 404 in place of a missing record. */
export function found<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw notFound();
  return value;
}

export interface ErrorBody {
  message: string;
  code: ErrorCode;
  problems?: { field: string; message: string }[];
}

export function errorBody(error: AppError, language: Language): ErrorBody {
  const problems = error.problems.map((problem) => ({ field: problem.field, message: problem.text[language] }));
  return { message: error.text[language], code: error.code, ...(problems.length > 0 && { problems }) };
}

/** Rebuilds the error of a failed request: the body's message, else the body, else a general text. */
export function errorFromAnswer(status: number, body: string): AppError {
  const { message = body, problems = [] } = parseErrorBody(body);
  const known = (Object.keys(statusByCode) as ErrorCode[]).find((code) => statusByCode[code] === status);
  return new AppError(
    known ?? 'unavailable',
    message ? text(message, message) : errorLabels.unknown,
    problems.map((problem) => ({ field: problem.field, text: text(problem.message, problem.message) })),
  );
}

function parseErrorBody(body: string): Partial<ErrorBody> {
  try {
    return (JSON.parse(body) as Partial<ErrorBody> | null) ?? {};
  } catch {
    return {};
  }
}

/** The words to show for anything that was thrown. */
export function textOf(error: unknown): Text {
  if (error instanceof AppError) return error.text;
  return error instanceof Error && error.message ? text(error.message, error.message) : errorLabels.unknown;
}
