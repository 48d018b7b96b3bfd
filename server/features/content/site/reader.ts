import type { SiteReader } from '@presshaus/shared/features/content/site-reader';
import { SITE_SETTINGS_ID, siteSettings, type SiteSettings } from '@presshaus/shared/features/content/site-settings';
import { found } from '@presshaus/shared/kernel/errors';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { Platform } from '../../../platform/platform';
import { stockOf } from '../../catalog/stock';
import { captchasOf } from '../../messages/captchas';

export function currentSiteSettings({ records }: Platform): SiteSettings {
  return found(records.model.get(siteSettings, SITE_SETTINGS_ID)).data;
}

export interface NotingReader extends SiteReader {
  /** Would every question so far get the same answer now? */
  isCurrent(): boolean;
}

export function siteReader(platform: Platform, language: Language): NotingReader {
  const { model } = platform.records;
  const checks = new Map<string, () => boolean>();

  function noted<Answer>(question: string, ask: () => Answer): Answer {
    const answer = ask();
    checks.set(question, () => ask() === answer);
    return answer;
  }

  function onlyOnce<Answer>(answer: Answer): Answer {
    checks.set('once', () => false);
    return answer;
  }

  return {
    language,
    get: (entity, id) => (id === null ? undefined : noted(`${entity.type} ${id}`, () => model.get(entity, id))),
    all: (entity) => noted(entity.type, () => model.all(entity)),
    isSoldOut: (id) => noted(`stock ${id}`, () => stockOf(platform).available(id) < 1),
    now: () => noted('now', () => `${platform.clock().slice(0, 16)}:00.000Z`),
    chance: () => onlyOnce(Math.random()),
    captcha: () => onlyOnce(captchasOf(platform).ask(language)),
    isCurrent: () => [...checks.values()].every((holds) => holds()),
  };
}
