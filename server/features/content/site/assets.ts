import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '@presshaus/storefront/render';
import type { Platform } from '../../../platform/platform';

interface ManifestEntry {
  file: string;
  isEntry?: boolean;
  css?: string[];
  assets?: string[];
}

export const buildFolderOf = ({ settings }: Platform): string => join(settings.distDir, 'storefront');

export function readAssets(folder: string): Assets {
  const path = join(folder, 'manifest.json');
  const manifest = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, ManifestEntry>) : {};
  const entries = Object.values(manifest).filter((entry) => entry.isEntry);
  const addresses = (filesOf: (entry: ManifestEntry) => string[] | undefined): string[] =>
    entries.flatMap((entry) => filesOf(entry) ?? []).map((file) => `/${file}`);
  return {
    scripts: addresses(({ file }) => [file]),
    styles: addresses(({ css }) => css),
    fonts: addresses(({ assets }) => assets?.filter((file) => file.includes('-latin-wght-'))),
  };
}
