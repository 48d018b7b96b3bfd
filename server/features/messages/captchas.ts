import { createHmac, randomInt, timingSafeEqual } from 'node:crypto';
import type { Captcha } from '@presshaus/shared/features/content/views';
import { formLabels } from '@presshaus/shared/features/messages/form-labels';
import { newId, newSecret } from '@presshaus/shared/kernel/ids';
import { languages, type Language, type Text } from '@presshaus/shared/kernel/labels';
import { foldForSearch } from '@presshaus/shared/kernel/search';
import { z } from 'zod';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';

const VALID_MS = 24 * 3_600_000;

const captchaKey = definePrivate({ type: 'captcha_key', schema: z.object({ key: z.string() }) });

const wordsIn = (language: Language): string[] => formLabels.numbers[language].split(' ');

/** In digits or in words, in either language. */
function numberIn(typed: string): number {
  const word = foldForSearch(typed).replace(/[\s.!]/g, '');
  if (/^\d{1,2}$/.test(word)) return Number(word);
  return Math.max(...languages.map((language) => wordsIn(language).map(foldForSearch).indexOf(word)));
}

/**
 * A small sum in words, which a screen reader can read out. The token signs the answer, so the server stores nothing
 * for a visitor who only looks at a form.
 */
class Captchas {
  private key = newSecret();

  constructor(private readonly platform: Platform) {}

  /** With the stored key, a form that is open survives a restart. */
  async loadKey(): Promise<void> {
    ({ key: this.key } = await this.platform.privateData.update(
      captchaKey,
      'main',
      (stored) => stored ?? { key: this.key },
    ));
  }

  ask(language: Language): Captcha {
    const [a, b] = [randomInt(2, 10), randomInt(2, 10)];
    const words = wordsIn(language);
    const signed = `${newId()}.${Date.parse(this.platform.clock()) + VALID_MS}`;
    return {
      question: formLabels.sumOf(words[a] ?? '', words[b] ?? '')[language],
      token: `${signed}.${this.sign(signed, a + b)}`,
    };
  }

  /** The id is the same each time that one token is answered. */
  check(token: string, typed: string): { id: string } | { problem: Text } {
    const [, id, expires, signature = ''] = /^([\w-]{36})\.(\d{1,15})\.([0-9a-f]{64})$/.exec(token) ?? [];
    if (!id || Number(expires) < Date.parse(this.platform.clock())) return { problem: formLabels.oldCaptcha };
    const expected = this.sign(`${id}.${expires ?? ''}`, numberIn(typed));
    return timingSafeEqual(Buffer.from(expected), Buffer.from(signature))
      ? { id }
      : { problem: formLabels.wrongCaptcha };
  }

  private sign(signed: string, answer: number): string {
    return createHmac('sha256', this.key).update(`${signed}.${answer}`).digest('hex');
  }
}

export const captchasOf = perPlatform((platform) => new Captchas(platform));
