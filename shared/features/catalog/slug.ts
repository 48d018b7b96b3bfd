import { hashText } from '../../kernel/hash';

const SPELLED_OUT: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };
const MAX_WORDS_LENGTH = 60;

/** The end of a product's slug, which never changes. */
export function slugKeyOf(id: string): string {
  return hashText(id).slice(0, 8);
}

export function keyInSlug(slug: string): string {
  return slug.slice(slug.lastIndexOf('-') + 1).toLowerCase();
}

/**
 * `gruener-veltliner-3f9a1c2b`: the title for people, then a key from the id. So no two devices need to agree on a
 * slug, nothing is stored, and an address under any earlier title still finds the product.
 */
export function slugOf(id: string, title: string): string {
  const plain = title
    .normalize('NFC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  const words = plain.slice(0, MAX_WORDS_LENGTH).match(/[a-z0-9]+/g) ?? [];
  return [...words, slugKeyOf(id)].join('-');
}
