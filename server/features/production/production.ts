import type { Platform } from '../../platform/platform';

export function installProduction(platform: Platform): void {
  void platform;
}
