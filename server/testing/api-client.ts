export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed if it is JSON, bytes if it is a PDF, else text. */
  body: unknown;
}

/** One visitor with their own cookie. Paths are under `/api/v0/` unless they start with a slash. */
export class ApiClient {
  cookie = '';

  constructor(private readonly baseUrl: () => string) {}

  /** Answers whatever the status is. A string body is sent as it is. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    const response = await fetch(this.baseUrl() + (path.startsWith('/') ? path : `/api/v0/${path}`), {
      method,
      redirect: 'manual',
      headers: { cookie: this.cookie, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return { status: response.status, headers: response.headers, body: await readBody(response) };
  }

  /** Answers the body of a call that must succeed. */
  async call<Body>(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<Body> {
    const answer = await this.send(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body as Body;
  }

  get<Body>(path: string): Promise<Body> {
    return this.call('GET', path);
  }

  post<Body = { _id: string }>(path: string, body: unknown, headers?: Record<string, string>): Promise<Body> {
    return this.call('POST', path, body, headers);
  }

  put<Body>(path: string, body: unknown): Promise<Body> {
    return this.call('PUT', path, body);
  }
}

async function readBody(response: Response): Promise<unknown> {
  const type = response.headers.get('content-type') ?? '';
  if (type.includes('json')) return response.json();
  return type.includes('pdf') ? new Uint8Array(await response.arrayBuffer()) : response.text();
}
