import { BACKUP_SETTINGS_ID, backupSettings } from '@presshaus/shared/features/backup/backup-settings';
import { lastNumbersInput } from '@presshaus/shared/features/backup/backup-state';
import { backupLabels } from '@presshaus/shared/features/backup/labels';
import { conflict } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router } from 'express';
import type { Platform } from '../../platform/platform';
import { audit } from '../identity/audit';
import { adminOf } from '../requests';
import { backupsOf } from './backups';
import { openControl } from './control';
import { beginAfterRestore } from './restore/first-start';
import { holdBackRepeats } from './restore/hold-back';
import { confirmLastNumbers, lastNumbers } from './restore/last-numbers';

const SCHEDULE_CHECK_MS = 60_000;

export async function installBackup(platform: Platform): Promise<void> {
  const backups = backupsOf(platform);
  await platform.records.step().ensure(backupSettings, {}, BACKUP_SETTINGS_ID);
  // Not among the open steps, since the first of those may already issue or send something.
  await beginAfterRestore(platform);
  holdBackRepeats(platform);
  await openControl(platform);
  platform.jobs.every(SCHEDULE_CHECK_MS, 'scheduled backup', () => backups.makeIfDue());
  platform.routes.api.use(backupRoutes(platform));
}

function backupRoutes(platform: Platform): Router {
  const backups = backupsOf(platform);
  return Router()
    .get('/v0/backups', async (request, response) => {
      adminOf(request);
      response.json(await backups.state());
    })
    .post('/v0/backups', async (request, response) => {
      const actor = adminOf(request);
      if (backups.isRunning) throw conflict(backupLabels.busy);
      void platform.jobs.track('backup', () => backups.make(actor));
      response.status(202).json(await backups.state());
    })
    .get('/v0/backups/:name', async (request, response) => {
      const [actor, { name }] = [adminOf(request), request.params];
      const path = await backups.pathOf(name);
      await audit(platform, actor, 'backup', backupLabels.downloaded(name));
      response.attachment(name).sendFile(path, { dotfiles: 'allow', cacheControl: false });
    })
    .delete('/v0/backups/:name', async (request, response) => {
      await backups.remove(adminOf(request), request.params.name);
      response.json(await backups.state());
    })
    .get('/v0/last_numbers', (request, response) => {
      adminOf(request);
      response.json({ items: lastNumbers(platform) });
    })
    .post('/v0/last_numbers', async (request, response) => {
      const actor = adminOf(request);
      response.json({
        gaps: await confirmLastNumbers(platform, actor, validate(lastNumbersInput, request.body).serials),
      });
    });
}
