import { z } from 'zod';
import { formatHeader, type Format } from './messages';

/** An entity that only one side knows is no obstacle: it is not synced. */
export function compareFormats(device: Format, server: Format): 'update_needed' | 'server_outdated' | undefined {
  const leads = Object.entries(server.versions).map(([type, version]) => (device.versions[type] ?? version) - version);
  leads.push(device.protocol - server.protocol);
  if (leads.some((lead) => lead < 0)) return 'update_needed';
  return leads.some((lead) => lead > 0) ? 'server_outdated' : undefined;
}

export const ABOUT_PATH = '/api/v1/about';

/** What a server tells anyone, so that the desktop app can test an address before it sends a password there. */
export const about = formatHeader.extend({ product: z.literal('presshaus') });
export type About = z.output<typeof about>;
