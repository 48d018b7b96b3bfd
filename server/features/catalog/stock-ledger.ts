import type { Platform } from '../../platform/platform';

export function installStockLedger(platform: Platform): void {
  void platform;
}
