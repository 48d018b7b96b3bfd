import { installImportRoute } from '../../imports/import-route';
import type { Platform } from '../../../platform/platform';
import { installBankCommands } from './bank-commands';
import { bankImport } from './bank-import';

export function installBank(platform: Platform): void {
  installImportRoute(platform, bankImport);
  installBankCommands(platform);
}
