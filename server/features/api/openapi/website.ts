import { funnelSteps } from '@presshaus/shared/features/analytics/report';
import { bugSchema } from '@presshaus/shared/features/bugs/bug';
import { sendNewsletter, sendTestNewsletter } from '@presshaus/shared/features/newsletter/sending';
import { day, email, instant } from '@presshaus/shared/kernel/fields';
import { z } from 'zod';
import { listQuery } from '../../../platform/http/collections';
import { query as bugQuery } from '../../bugs/calls';
import { browsing, cropping, paging, rotating } from '../../files/calls';
import { uploadQuery } from '../../files/uploads';
import { periodFields } from '../../period-request';
import { oneRecord } from '../../requests';
import { BYTES, calls, flags, integers, justId, listOf, many, named, period, texts, type Call } from './call';
import { batchBody } from './collections';

const file = named('file');
const words = z.array(z.string());
const quota = justId.extend(integers('total', 'used'));
const removed = z.object({ removed: words });
const form = z.object({ ...texts('name', 'message', 'token', 'captcha'), email });

const totals = z.object(integers('visits', 'views', ...funnelSteps));
const ranking = z.array(z.object({ key: z.string(), count: z.int() }));
const visits = period.extend({
  totals,
  before: totals,
  days: z.array(z.object({ day, ...integers('visits', 'views') })),
  pages: ranking,
  referrers: ranking,
});

const screenshot = z.object({ ...texts('id', 'url'), meta: z.object(flags('edited')), timestamp: instant });
const bug = z.intersection(named('bug'), z.object({ reporter: z.string(), screenshots: z.array(screenshot) }));
const bugs = z.object({
  bugs: z.array(bug),
  numItems: z.int(),
  files: many('file'),
  auth: z.array(z.object(texts('_id', 'name'))),
});
const updated = z.object({ updated: z.array(bug) });
const sending = named('newsletter_sending');

export const websiteCalls: Call[] = [
  calls('POST /api/v1/file/upload', 'Add a file; the same content again answers 409 with `C1`', 'files:create', {
    upload: BYTES,
    input: uploadQuery,
    answer: file,
    status: 201,
  }),
  calls('PUT /api/v1/file/content/:hash', 'Send the content that a file’s record names', 'files:create', {
    upload: BYTES,
    answer: z.object(texts('hash')),
  }),
  calls('GET /api/v1/file/content/:hash', 'A file as it was uploaded', 'files:read', { answer: BYTES }),
  calls('GET /api/v1/file/content/:hash/:width', 'An unedited picture’s preview', 'files:read', {
    answer: 'image/webp',
  }),
  calls('GET download/:id, GET download/:id/:gridref', 'A file, or a size of a picture', 'files:read', {
    answer: '*/*',
    alsoOpen: true,
  }),
  calls('POST /api/v1/file/getDataFileBrowser, POST search/file', 'Search the files', 'files:read', {
    input: browsing,
    answer: z.object({ files: many('file'), numItems: z.int(), availableTags: words, availableExt: words }),
  }),
  calls('POST /api/v1/file/getDataGalleryBrowser', 'Page data: the galleries', 'files:read', {
    input: paging,
    answer: z.object({ galleries: many('gallery'), files: many('file'), numItems: z.int() }),
  }),
  calls('POST batch/file', 'Read several files, or with `remove` and that right remove them', 'files:read', {
    input: batchBody,
    answer: z.union([z.object({ files: many('file') }), removed]),
  }),
  calls('POST rotate', 'Turn a picture', 'files:update', { input: rotating, answer: file }),
  calls('POST crop', 'Crop a picture, in pixels', 'files:update', { input: cropping, answer: file }),
  calls('GET quota, GET quota/:id', 'The room for files, in bytes', 'files:read', { answer: quota }),
  calls('PUT quota, PUT quota/:id', 'Set it', 'admin', { input: z.object(integers('total')), answer: quota }),

  calls('GET entry', 'The news, newest first, with those of their files that the caller may read', 'content:read', {
    input: listQuery,
    answer: listOf(named('entry')).extend({ files: many('file') }),
  }),
  calls('POST page/:id/publish, POST page/:id/withdraw', 'Publish or withdraw a page', 'content:update', {
    answer: justId.extend({ path: z.string().nullable() }),
  }),
  calls('GET forms/:form', 'The fields and the captcha of `contact` or `job`', 'anyone', {
    answer: z.object({
      ...texts('form', 'thanks'),
      fields: z.array(z.object({ ...texts('name', 'label', 'kind'), required: z.boolean(), choices: words })),
      captcha: z.object(texts('question', 'token')),
    }),
  }),
  calls('POST forms/contact, POST forms/job, POST forms/jobs', 'Send a form', 'anyone', {
    input: form,
    multipart: true,
    answer: justId,
    status: 201,
  }),
  calls('POST message', 'Send the contact form, or with the right to it add a message', 'messages:create', {
    input: z.union([form, named('message.new')]),
    answer: z.union([named('message'), justId]),
    status: 201,
    alsoOpen: true,
  }),
  calls('GET|POST analytics', 'The visitor figures, by default of 30 days', 'content:read', {
    input: periodFields,
    answer: visits,
  }),
  calls('POST batch/analytics', 'The same for up to ten periods', 'content:read', {
    input: z.object({ periods: z.array(periodFields).min(1).max(10) }),
    answer: z.array(visits),
  }),
  calls('GET social/connection', 'Whether a Facebook page is connected', 'content:read', {
    answer: z.object(flags('connected')),
  }),
  calls('GET sports/portrait/:id', 'A portrait that its person has agreed to', 'anyone', { answer: 'image/jpeg' }),

  calls('POST newsletter_template/:id/send', 'Send a newsletter', 'newsletter:update', {
    input: sendNewsletter.input,
    answer: sending,
    status: 201,
  }),
  calls('POST newsletter_template/:id/test', 'Send it to one address', 'newsletter:update', {
    input: sendTestNewsletter.input,
    answer: z.object(flags('sent')),
  }),
  ...['pause', 'resume', 'cancel'].map((verb) =>
    calls(`POST newsletter_sending/:id/${verb}`, `A sending: ${verb}`, 'newsletter:update', { answer: sending }),
  ),
  calls('GET newsletter_sending/:id/troubles', 'The addresses that it did not reach', 'newsletter:read', {
    answer: z.object({ items: z.array(z.object({ place: z.int(), ...texts('email', 'state', 'detail') })) }),
  }),

  calls('GET system_bugtracker, POST /api/v1/system_bugtracker/getPageData', 'Search the bugs', 'bugs:read', {
    input: bugQuery,
    answer: bugs,
  }),
  calls('GET /api/v1/system_bugtracker/milestones', 'The milestones, with their progress', 'bugs:read', {
    answer: z.object({ milestones: many('bug_milestone') }),
  }),
  calls('POST system_bugtracker', 'Report a bug; a form may add `screenshots` and `screenshot_meta_N`', 'bugs:create', {
    input: bugSchema,
    multipart: true,
    answer: z.union([bug, justId]),
    status: 201,
  }),
  calls('PUT system_bugtracker', 'Change a bug', 'bugs:update', {
    input: z.intersection(oneRecord, named('bug.changes')),
    answer: updated,
  }),
  calls('PUT system_bugtracker/:id', 'Change a bug', 'bugs:update', { input: named('bug.changes'), answer: updated }),
  calls('DELETE system_bugtracker', 'Remove a bug', 'bugs:remove', { input: oneRecord, answer: removed }),
  calls('DELETE system_bugtracker/:id', 'Remove a bug', 'bugs:remove', { answer: removed }),
].flat();
