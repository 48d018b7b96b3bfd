import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { useEffect } from 'react';
import { useWorkspace } from '../data/hooks';
import { useText } from '../data/language';
import { bridge } from '../data/server';
import { operationLabel, operationTitle } from '../kit/inbox/operation-card';
import { outcomeLabels } from '../kit/labels';
import { notify, notifyProblem } from '../kit/notify';

/** Announces each refusal and each finished command, on whatever screen the user is when the answer comes. */
export function useOutcomeNotices(): void {
  const t = useText();
  const { replica } = useWorkspace();

  useEffect(() => {
    let before = replica.outbox;
    return replica.changed.subscribe(() => {
      const now = new Map(replica.outbox.map((entry) => [entry.operation.id, entry]));
      for (const { operation } of before.filter(({ sent, refusal }) => sent && !refusal)) {
        const entry = now.get(operation.id);
        // A revoked device's outbox empties too, but into the quarantine, which leaves its counter where it was.
        const isDone = !entry && operation.kind === 'command' && replica.state.counter >= operation.counter;
        if (!isDone && !entry?.refusal) continue;
        const subject = [t(operationLabel(replica.registry, operation)), operationTitle(replica.registry, operation)];
        const outcome = t(outcomeLabels[entry?.refusal?.outcome ?? 'done']);
        const message = `${outcome}: ${subject.filter(Boolean).join(' · ')}`;
        if (entry?.refusal) {
          const reason = t(entry.refusal.reason ?? errorLabels.unknown);
          notifyProblem(`${message}. ${reason}`);
          void bridge?.notify({ title: message, body: reason, path: '/sync' });
        } else notify(message);
      }
      before = replica.outbox;
    });
  }, [replica, t]);
}
