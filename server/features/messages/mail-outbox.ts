import { mailLabels } from '@presshaus/shared/features/messages/labels';
import { mail, sendTestMail, type Mail, type Message } from '@presshaus/shared/features/messages/mail';
import { SERVER, type Actor } from '@presshaus/shared/kernel/actor';
import { AppError, conflict } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { sum } from '@presshaus/shared/kernel/money';
import { MAX_ATTEMPTS } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { sendBySmtp, type Delivery } from '../../platform/smtp';
import { currentConfig } from '../settings/settings';

/** Mail servers commonly refuse more than 25 MB, and encoding adds a third. */
const MAX_ATTACHED_MEGABYTES = 18;
const SWEEP_MS = 60_000;

export interface NewMail extends Message {
  about: string;
  reply_to?: string;
  attachments?: { name: string; content: Uint8Array }[];
}

/** `step` names what causes the mail, such as a command's id, so that repeating the step sends nothing twice. */
export const mailIdOf = (step: string): string => derivedId('mail', step);

export const isQueued = ({ records }: Platform, step: string): boolean =>
  records.model.versionOf(mailIdOf(step)) !== undefined;

/** The mail's record is the commit point; its job follows from it. */
export async function queueMail(
  platform: Platform,
  step: string,
  { attachments = [], ...fields }: NewMail,
  actor: Actor = SERVER,
): Promise<void> {
  if (!currentConfig(platform).shop.info.email) throw conflict(mailLabels.noSender);
  if (sum(attachments.map(({ content }) => content.length)) > MAX_ATTACHED_MEGABYTES * 1e6) {
    throw new AppError('too_large', mailLabels.tooLarge(MAX_ATTACHED_MEGABYTES));
  }
  const stored = await Promise.all(
    attachments.map(async ({ name, content }) => ({ name, hash: await platform.files.put(content) })),
  );
  const reason = platform.settings.smtpUrl ? null : mailLabels.noServer;
  await platform.records.step(actor).ensure(mail, { ...fields, attachments: stored, reason }, mailIdOf(step));
  await queueJobs(platform, [mailIdOf(step)]);
}

export function installMailOutbox(platform: Platform): void {
  const { records, commands, jobs, openSteps } = platform;
  const resume = (): Promise<void> => {
    const open = (['waiting', 'sending'] as const).flatMap((state) => records.model.find(mail, 'state', state));
    return queueJobs(
      platform,
      open.map(({ id }) => id),
    );
  };
  openSteps.push(resume);
  jobs.every(SWEEP_MS, 'mail without a job', resume);

  commands.handle(sendTestMail, {
    isDone: (_subject, _input, id) => isQueued(platform, id),
    run: ({ id, actor, subject, input }) =>
      queueMail(
        platform,
        id,
        {
          ...input,
          about: subject.id,
          subject: mailLabels.testSubject.de,
          text: `${mailLabels.testText.de}\n\n${mailLabels.testText.en}`,
        },
        actor,
      ),
  });
}

async function queueJobs(platform: Platform, ids: readonly string[]): Promise<void> {
  const { smtpUrl } = platform.settings;
  if (!smtpUrl) return;
  // The job may be repeated, because the mail's own record says how far it got.
  const queue = platform.jobs.define<string>({
    name: 'mail.send',
    repeatable: true,
    run: (id) => send(platform, smtpUrl, id),
  });
  for (const id of ids) await queue(id, id);
}

async function send(platform: Platform, url: URL, id: string): Promise<void> {
  const { records, files } = platform;
  const note = (changes: Partial<Mail>): Promise<unknown> =>
    records.step().update(mail, id, (data) => ({ ...data, ...changes }));
  const data = (await records.get(mail, id))?.data;
  if (data?.state === 'sending') await note({ state: 'uncertain', reason: mailLabels.brokeOff });
  if (data?.state !== 'waiting') return;

  const { title: name, email: address } = currentConfig(platform).shop.info;
  const attachments = await Promise.all(
    data.attachments.map(async (file) => ({ filename: file.name, content: await files.get(file.hash) })),
  );
  const messageId = `<${hashText(id).slice(0, 32)}@${address.split('@')[1] ?? 'localhost'}>`;
  const attempts = data.attempts + 1;
  await note({ state: 'sending', attempts });

  const { to, subject, text, reply_to: replyTo } = data;
  const result = stateAfter(
    await sendBySmtp(url, { messageId, from: { name, address }, to, replyTo, subject, text, attachments }),
  );
  const isLast = result.state === 'waiting' && attempts >= MAX_ATTEMPTS;
  await note(isLast ? { ...result, state: 'failed' } : result);
  if (result.state === 'waiting' && !isLast) throw new Error(result.reason?.en);
}

function stateAfter(delivery: Delivery): Pick<Mail, 'state' | 'reason'> {
  switch (delivery.outcome) {
    case 'sent':
      return { state: 'sent', reason: null };
    case 'refused':
      return { state: 'failed', reason: mailLabels.refused(delivery.detail) };
    case 'later':
      return { state: 'waiting', reason: mailLabels.notReached(delivery.detail) };
    case 'bad_login':
      return { state: 'waiting', reason: mailLabels.badLogin };
    case 'unknown':
      return { state: 'uncertain', reason: mailLabels.brokeOff };
  }
}
