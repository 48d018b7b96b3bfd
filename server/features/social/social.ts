import { socialLabels } from '@presshaus/shared/features/social/labels';
import { publicThing } from '@presshaus/shared/features/social/shareables';
import { retryPost, shareCommands, socialPost, type Shareable } from '@presshaus/shared/features/social/social-post';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { conflict } from '@presshaus/shared/kernel/errors';
import { derivedId } from '@presshaus/shared/kernel/ids';
import type { Platform } from '../../platform/platform';
import { linkTo } from '../content/site/head';
import { currentSiteSettings, siteReader } from '../content/site/reader';
import { readerOf } from '../requests';
import { connectedPage, postWhatIsDue } from './poster';

const SWEEP_MS = 30_000;
/** The same words about the same thing within this time are a second click, or a colleague's. */
const REPEAT_MINUTES = 24 * 60;

const postIdOf = (command: string): string => derivedId('post', command);

export function installSocial(platform: Platform): void {
  const { records, commands, jobs, routes, clock } = platform;
  const postSoon = (): void => void jobs.track('Facebook posts', () => postWhatIsDue(platform));
  jobs.every(SWEEP_MS, 'Facebook posts', () => postWhatIsDue(platform));

  const wasJustShared = (id: string, message: string): boolean =>
    records.model
      .find(socialPost, 'about', id)
      .filter(({ data }) => data.message === message)
      .some(({ data, updated }) =>
        data.state === 'posted' ? addMinutes(updated.at, REPEAT_MINUTES) > clock() : data.state === 'waiting',
      );

  for (const kind of Object.keys(shareCommands) as Shareable[]) {
    commands.handle(shareCommands[kind], {
      isDone: (_subject, _input, id) => records.model.versionOf(postIdOf(id)) !== undefined,
      async run({ id, actor, subject, input: { message } }) {
        const thing = publicThing(siteReader(platform, 'de'), kind, subject.id);
        if (!connectedPage(platform)) throw conflict(socialLabels.notConnected);
        if (!currentSiteSettings(platform).domain) throw conflict(socialLabels.noDomain);
        if (!thing) throw conflict(socialLabels.notPublic);
        if (wasJustShared(subject.id, message)) throw conflict(socialLabels.alreadyShared);
        const about = { type: shareCommands[kind].subject.type, id: subject.id };
        const post = { about, title: thing.title, message, link: linkTo(platform, thing.path), due: clock() };
        await records.step(actor).create(socialPost, post, postIdOf(id));
        postSoon();
      },
    });
  }

  commands.handle(retryPost, {
    async run({ actor, subject: { id, data } }) {
      if (data.state !== 'failed') throw conflict(socialLabels.notFailed);
      if (wasJustShared(data.about.id, data.message)) throw conflict(socialLabels.alreadyShared);
      await records.step(actor).update(socialPost, id, (post) => ({ ...post, state: 'waiting', attempts: 0 }));
      postSoon();
    },
  });

  routes.api.get('/v0/social/connection', (request, response) => {
    readerOf(request, socialPost);
    response.json({ connected: connectedPage(platform) !== undefined });
  });
}
