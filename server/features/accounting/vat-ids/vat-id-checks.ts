import { vatIdLabels } from '@presshaus/shared/features/accounting/vat-ids/labels';
import { checkVatId, vatIdCheck } from '@presshaus/shared/features/accounting/vat-ids/vat-id-check';
import { conflict } from '@presshaus/shared/kernel/errors';
import { derivedId } from '@presshaus/shared/kernel/ids';
import type { Platform } from '../../../platform/platform';
import { askVies } from '../../sales/vat-ids/vies';

const checkIdOf = (command: string): string => derivedId('vies', command);

export function handleVatIdChecks({ commands, records, settings, clock }: Platform): void {
  commands.handle(checkVatId, {
    isDone: (_subject, _input, id) => records.model.versionOf(checkIdOf(id)) !== undefined,
    async run({ id, actor, subject, input: { uid } }) {
      if (!settings.viesUrl) throw conflict(vatIdLabels.switchedOff);
      const { result, ...answer } = await askVies(settings.viesUrl, uid, subject.data.shop.info.uid, clock());
      if (result === 'unknown') throw conflict(vatIdLabels.noAnswer(answer.detail));
      await records.step(actor).create(vatIdCheck, { ...answer, result }, checkIdOf(id));
    },
  });
}
