import type { Profile, Role } from '@presshaus/shared/kernel/actor';
import { TestDevice, type DeviceSetup } from '@presshaus/sync/testing/test-device';
import type { ApiClient } from './api-client';
import type { TestServer } from './test-server';

/** What happens to a device's requests. */
export interface Line {
  state: 'up' | 'down' | 'losing answers';
}

export interface StaffDevice {
  device: TestDevice;
  client: ApiClient & { id: string; handle: string };
  line: Line;
}

export function fetcherFor(server: { url: string }, client: ApiClient, line: Line): DeviceSetup['fetcher'] {
  return async (path, init) => {
    if (line.state === 'down') throw new Error('The line is down');
    const headers = { ...(init.headers as Record<string, string>), cookie: client.cookie };
    const response = await fetch(server.url + path, { ...init, headers });
    if (line.state === 'up') return response;
    await response.text();
    throw new Error('The answer was lost');
  };
}

/** A new user with a device that has had its first sync. */
export async function staffDevice(
  server: TestServer,
  name: string,
  {
    role = 'member',
    profiles = ['office'],
    ...setup
  }: { role?: Role; profiles?: Profile[] } & Partial<DeviceSetup> = {},
): Promise<StaffDevice> {
  const client = await server.user(role, profiles, name);
  const line: Line = { state: 'up' };
  const actor = { id: client.id, name, roles: [role], profiles };
  const device = await TestDevice.open({ actor, fetcher: fetcherFor(server, client, line), ...setup });
  await device.sync();
  return { device, client, line };
}
