import type { ApiClient } from '../../../testing/api-client';

export interface Uploaded {
  status: number;
  _id: string;
  [field: string]: unknown;
}

export async function upload(
  url: string,
  { cookie }: ApiClient,
  query: Record<string, string>,
  content: string | Uint8Array,
): Promise<Uploaded> {
  const response = await fetch(`${url}/api/v1/file/upload?${new URLSearchParams(query).toString()}`, {
    method: 'POST',
    headers: { cookie },
    body: typeof content === 'string' ? content : new Uint8Array(content),
  });
  return { ...((await response.json()) as Uploaded), status: response.status };
}

export async function fetchBytes(
  address: string,
  headers: Record<string, string> = {},
): Promise<{ status: number; headers: Headers; bytes: Buffer }> {
  const response = await fetch(address, { headers });
  return { status: response.status, headers: response.headers, bytes: Buffer.from(await response.arrayBuffer()) };
}
