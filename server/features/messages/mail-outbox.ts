import { auditLabels } from '@presshaus/shared/features/identity/audit-labels';
import { mailLabels } from '@presshaus/shared/features/messages/labels';
import {
  dropMail,
  mail,
  retryMail,
  sendTestMail,
  type Mail,
  type Message,
} from '@presshaus/shared/features/messages/mail';
import { MAIL_SETTINGS_ID, mailSettings, passwordSecretOf } from '@presshaus/shared/features/messages/mail-settings';
import { SERVER, type Actor } from '@presshaus/shared/kernel/actor';
import { AppError, conflict, found } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { sum } from '@presshaus/shared/kernel/money';
import { z } from 'zod';
import { MAX_ATTEMPTS } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { sendBySmtp, type Delivery } from '../../platform/smtp';
import { definePrivate } from '../../platform/store/private-data';
import { audit } from '../identity/audit';
import { adminOf } from '../requests';
import { senderFor } from './mailboxes';
import { notifyStaff } from './notify-staff';

/** Mail servers commonly refuse more than 25 MB, and encoding adds a third. */
const MAX_ATTACHED_MEGABYTES = 18;
const SWEEP_MS = 60_000;

/** Stands in a mail's text for its `link`. */
export const HIDDEN_LINK = '[…]';

export const hiddenLink = definePrivate({ type: 'mail_link', schema: z.object({ link: z.string() }) });

export interface NewMail extends Message {
  about: string;
  reply_to?: string;
  mailbox?: string | undefined;
  /** One that lets someone into an account. Staff do not see it. */
  link?: string;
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
  { attachments = [], link, ...fields }: NewMail,
  actor: Actor = SERVER,
): Promise<void> {
  const sender = senderFor(platform, 'system', fields.mailbox);
  if (!sender.from.address) throw conflict(mailLabels.noSender);
  if (sum(attachments.map(({ content }) => content.length)) > MAX_ATTACHED_MEGABYTES * 1e6) {
    throw new AppError('too_large', mailLabels.tooLarge(MAX_ATTACHED_MEGABYTES));
  }
  const stored = await Promise.all(
    attachments.map(async ({ name, content }) => ({ name, hash: await platform.files.put(content) })),
  );
  const id = mailIdOf(step);
  if (link && !isQueued(platform, step)) await platform.privateData.put(hiddenLink, id, { link });
  const reason = sender.account ? null : mailLabels.noServer;
  await platform.records
    .step(actor)
    .ensure(mail, { ...fields, attachments: stored, has_link: Boolean(link), reason }, id);
  await queueJobs(platform, [id]);
}

export async function installMailOutbox(platform: Platform): Promise<void> {
  const { records, commands, jobs, openSteps, routes, privateData } = platform;
  await records.step().ensure(mailSettings, {}, MAIL_SETTINGS_ID);
  const resume = (): Promise<void> => {
    const open = (['waiting', 'sending'] as const).flatMap((state) => records.model.find(mail, 'state', state));
    return queueJobs(
      platform,
      open.map(({ id }) => id),
    );
  };
  openSteps.push(resume);
  jobs.every(SWEEP_MS, 'mail without a job', resume);
  records.model.watch(mailSettings, (next, previous) => {
    if (!previous) return;
    void jobs.track('mail that waited for a mailbox', resume);
    for (const { uuid } of previous.data.mailboxes.filter(
      (was) => !next?.data.mailboxes.some((is) => is.uuid === was.uuid),
    )) {
      void jobs.track('password of a removed mailbox', () => platform.secrets.set(passwordSecretOf(uuid), ''));
    }
  });

  const restate = (actor: Actor, id: string, changes: (data: Mail) => Partial<Mail>): Promise<unknown> =>
    records.step(actor).update(mail, id, (data) => {
      if (data.state === 'sending' || data.state === 'sent') throw conflict(mailLabels.underWay);
      return { ...data, ...changes(data) };
    });
  commands.handle(retryMail, {
    async run({ actor, subject: { id } }) {
      await restate(actor, id, ({ round }) => ({ state: 'waiting', attempts: 0, round: round + 1 }));
      await queueJobs(platform, [id]);
    },
  });
  commands.handle(dropMail, {
    isDone: (id) => records.model.get(mail, id)?.data.state === 'dropped',
    run: ({ actor, subject }) => restate(actor, subject.id, () => ({ state: 'dropped' })),
  });

  // Without a mail server, this is how a link reaches its owner. An admin could set their password anyway.
  routes.api.get('/v0/mail/:id/link', async (request, response) => {
    const actor = adminOf(request);
    const { link } = found(await privateData.get(hiddenLink, request.params.id));
    await audit(
      platform,
      actor,
      'account',
      auditLabels.linkShown,
      (await records.get(mail, request.params.id))?.data.about,
    );
    response.json({ link });
  });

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
  if (!senderFor(platform, 'system').account) return;
  // The job may be repeated, because the mail's own record says how far it got.
  const queue = platform.jobs.define<string>({
    name: 'mail.send',
    urgent: true,
    run: (id) => send(platform, id),
  });
  for (const { id, data } of await platform.records.getMany(mail, ids)) await queue(derivedId(id, data.round), id);
}

async function send(platform: Platform, id: string): Promise<void> {
  const { records, files, privateData } = platform;
  const note = async (changes: Partial<Mail>): Promise<void> => {
    const { state, subject, round } = (await records.step().update(mail, id, (data) => ({ ...data, ...changes }))).data;
    if (state === 'sent' && data?.has_link) await privateData.remove(hiddenLink, id);
    if (state !== 'failed' && state !== 'uncertain') return;
    const about = { type: mail.type, id };
    await notifyStaff(platform, derivedId(id, round), { text: mailLabels.trouble(subject), about, urgent: true });
  };
  const data = (await records.get(mail, id))?.data;
  if (data?.state === 'sending') await note({ state: 'uncertain', reason: mailLabels.brokeOff });
  if (data?.state !== 'waiting') return;

  const { account, from } = senderFor(platform, 'system', data.mailbox);
  if (!account) return note({ reason: mailLabels.noServer });
  const attachments = await Promise.all(
    data.attachments.map(async (file) => ({ filename: file.name, content: await files.get(file.hash) })),
  );
  const messageId = `<${hashText(id).slice(0, 32)}@${from.address.split('@')[1] ?? 'localhost'}>`;
  const hidden = data.has_link && (await privateData.get(hiddenLink, id));
  const attempts = data.attempts + 1;
  await note({ state: 'sending', attempts });

  const { to, subject, reply_to: replyTo } = data;
  const text = hidden ? data.text.replace(HIDDEN_LINK, () => hidden.link) : data.text;
  const result = stateAfter(await sendBySmtp(account, { messageId, from, to, replyTo, subject, text, attachments }));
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
